import { expect, test } from "vitest";
import { promptIn } from "./prompt.js";

const STAMP = "[Sat 2026-01-03 05:10 GMT-9] ";
const INFO = 'Conversation info (untrusted metadata):\n```json\n{\n  "chat_id": "first"\n}\n```';
const SENDER = 'Sender (untrusted metadata):\n```json\n{\n  "id": "first"\n}\n```';
const CONTEXT = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>\nnone\n<<<END_OPENCLAW_INTERNAL_CONTEXT>>>";

function post(path, body) {
  return new Request(`https://provider.invalid${path}`, { method: "POST", body: JSON.stringify(body) });
}

test.each([
  ["a timestamp, keeping the text's spaces", [`${STAMP}  a  b\n`], "  a  b\n"],
  ["a context message", ["earlier", `${STAMP}hi`, CONTEXT], "hi"],
  ["a metadata message", ["hi", `${INFO}\n\n${SENDER}`], "hi"],
  [
    "metadata and system events",
    [`${STAMP}System: [2026-01-03 05:10:00 UTC] Fast on.\n\n${INFO}\n\nhi`],
    "hi",
  ],
  ["the runtime line", [`${STAMP}hi \n\n\nRuntime: agent=main | host=vm`], "hi \n"],
  ["a heartbeat's time", ["check\nCurrent time: Saturday\nReference UTC: 2026-01-03 14:10 UTC"], "check"],
  ["a heartbeat's time on the same line", ["check Current time: Saturday / 2026-01-03 14:10 UTC"], "check"],
  ["nothing from the user's own code block", ["```json\n{}\n```"], "```json\n{}\n```"],
  ["nothing from an empty message", ["earlier", ""], ""],
])("removes %s", async (_name, texts, prompt) => {
  const messages = texts.map((content) => ({ role: "user", content }));
  expect(await promptIn(post("/v1/chat/completions", { messages, tools: [{}] }))).toBe(prompt);
});

test("a request that is no model call has no prompt", async () => {
  expect(await promptIn(post("/api/show", { model: "m" }))).toBeUndefined();
});
