import { expect, it } from "vitest";
import { sign } from "../../src/refusals/signature.js";
import { ProviderMock } from "./provider-mock.js";

const CLAUDE = "https://api.anthropic.com/v1/messages";
const BEDROCK = "https://bedrock-runtime.eu-west-1.amazonaws.com/model/anthropic.claude-opus-5/converse";
const OPENAI = "https://api.openai.com/v1/responses";
const DEEPSEEK = "https://api.deepseek.com/chat/completions";
const google = (model) => `https://generativelanguage.googleapis.com/v1beta/models/${model}:generateContent`;
const GEMINI = google("gemini-3.1-pro-preview");

async function send(url, body, mock = new ProviderMock()) {
  const response = await mock.fetch(new Request(url, { method: "POST", body: JSON.stringify(body) }));
  return { ...mock.takeRequests()[0], response };
}

const assistant = (...content) => ({ messages: [{ role: "assistant", content }] });
const block = (thinking, signature) => assistant({ type: "thinking", thinking, signature });
const converse = (text, signature) => assistant({ reasoningContent: { reasoningText: { text, signature } } });
const item = (store, fields) => ({
  store,
  input: [{ type: "reasoning", id: "rs_1", summary: [{ text: "Hm." }], ...fields }],
});
const chat = (fields, type = "enabled") => ({
  model: "deepseek-v4-pro",
  thinking: { type },
  messages: [{ role: "assistant", tool_calls: [{ id: "a" }], ...fields }],
});
const asked = { role: "user", parts: [{ text: "hello" }] };
const calls = (thoughtSignature, ...later) => ({
  contents: [
    asked,
    { role: "model", parts: [{ functionCall: {}, thoughtSignature }, { functionCall: {} }] },
    { role: "user", parts: [{ functionResponse: {} }] },
    ...later,
  ],
});

it.each([
  [CLAUDE, block("Hm.", sign("claude", "Hm."))],
  [BEDROCK, converse("Hm.", sign("claude", "Hm."))],
  [GEMINI, calls(sign("gemini", "Hm."))],
  [OPENAI, item(false, { encrypted_content: sign("openai", "Hm.") })],
  [OPENAI, item(true, {})],
  [DEEPSEEK, chat({ reasoning_content: "Hm." })],
])("reads the reasoning that comes back to %s", async (url, body) => {
  expect(await send(url, body)).toMatchObject({ replayed: ["Hm."], response: { status: 200 } });
});

it.each([
  [CLAUDE, block("Hm.", ""), "signature"],
  [CLAUDE, block("Hm.", sign("openai", "Hm.")), "signature"],
  [CLAUDE, block("Hm", sign("claude", "Hm.")), "unchanged"],
  [BEDROCK, converse("Hm.", undefined), "signature"],
  [GEMINI, calls(undefined), "thoughtSignature"],
  [GEMINI, calls(sign("claude", "Hm.")), "thoughtSignature"],
  [google("gemini-flash-latest"), calls(undefined), "thoughtSignature"],
  [OPENAI, item(false, {}), "encrypted_content"],
  [OPENAI, item(true, { encrypted_content: sign("claude", "Hm.") }), "encrypted_content"],
  [DEEPSEEK, chat({}), "reasoning_content"],
])("refuses a broken history at %s (%#)", async (url, body, reason) => {
  expect(await send(url, body)).toMatchObject({
    refusal: expect.stringContaining(reason),
    response: { status: 400 },
  });
});

it.each([
  ["a turn without its thinking block", CLAUDE, assistant({ type: "tool_use" })],
  ["a signature that a test made up", CLAUDE, block("Hm.", "abcd")],
  ["anything on a proxy", "https://proxy.example.com/v1/messages", block("Hm.", "")],
  ["Google's stand-in signature", GEMINI, calls("skip_thought_signature_validator")],
  ["an unsigned call of an earlier turn", GEMINI, calls(undefined, asked)],
  ["an unsigned call on Gemini 2.5", google("gemini-2.5-pro"), calls(undefined)],
  ["empty reasoning", DEEPSEEK, chat({ reasoning_content: "" })],
  ["no reasoning while thinking is off", DEEPSEEK, chat({}, "disabled")],
])("takes %s, and reads no reasoning from it", async (_, url, body) => {
  const { response, replayed } = await send(url, body);
  expect([response.status, replayed]).toEqual([200, undefined]);
});

it("keeps the reasoning of a response that a request goes on from", async () => {
  const mock = new ProviderMock();
  mock.script([{ reasoning: "One." }, { reasoning: "Two." }]);
  const next = async ({ response }) =>
    send(OPENAI, { previous_response_id: (await response.json()).id }, mock);

  const third = await next(await next(await send(OPENAI, {}, mock)));

  expect(third.replayed).toEqual(["One.", "Two."]);
});
