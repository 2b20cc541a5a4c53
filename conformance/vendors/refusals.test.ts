import { describe, expect, it } from "vitest";
import { createContext } from "../../src/resolver/context.js";
import { resolveTurn } from "../../src/resolver/turn.js";
import { THINKING_LEVELS } from "../../src/spec/levels.js";
import { REVISION_IDS, specFor } from "../../src/spec/revisions.js";
import { ProviderMock } from "./provider-mock.js";
import { refusalOf } from "../../src/refusals/refusals.js";

const at = (url: string, format: string) => (model: string, fields: object) => ({
  url: url.replace("MODEL", encodeURIComponent(model)),
  format,
  body: { ...(url.includes("MODEL") ? {} : { model }), ...fields },
});
const claude = at("https://api.anthropic.com/v1/messages", "anthropic-messages");
const bedrock = at(
  "https://bedrock-runtime.eu-west-1.amazonaws.com/model/MODEL/converse",
  "bedrock-converse",
);
const responses = at("https://api.openai.com/v1/responses", "openai-responses");
const chat = at("https://api.openai.com/v1/chat/completions", "chat-completions");
const router = at("https://openrouter.ai/api/v1/chat/completions", "chat-completions");
const deepseek = at("https://api.deepseek.com/chat/completions", "chat-completions");
const ollama = at("http://127.0.0.1:11434/api/chat", "ollama");
const gemini = at("https://generativelanguage.googleapis.com/v1beta/models/MODEL:generateContent", "gemini");

const mode = (type: string) => ({ thinking: { type, budget_tokens: type === "enabled" ? 2048 : undefined } });
const budget = (budget_tokens?: number) => ({
  max_tokens: 4096,
  thinking: { type: "enabled", budget_tokens },
});
const extra = (type: string) => ({ additionalModelRequestFields: mode(type) });
const passed = (additionalModelRequestFields: object) => ({ additionalModelRequestFields });
const choice = (type: string) => ({ tool_choice: { type } });
const effort = (value: string) => ({ reasoning: { effort: value } });
const flat = (value: string) => ({ reasoning_effort: value });
const config = (thinkingConfig: object) => ({ generationConfig: { thinkingConfig } });
const tokens = (thinkingBudget: number) => config({ thinkingBudget });

// prettier-ignore
const CASES: [typeof claude, model: string, refused: object, accepted: object, reason: string][] = [
  [claude, "claude-opus-4-6", mode("on"), mode("enabled"), "thinking.type must be one of"],
  [claude, "claude-opus-4-6", { output_config: { effort: "minimal" } }, { output_config: { effort: "low" } }, 'not "minimal"'],
  [claude, "claude-opus-4-6", { service_tier: "priority" }, { service_tier: "auto" }, "service_tier"],
  [claude, "claude-opus-5", { speed: "priority" }, { speed: "fast" }, "speed"],
  [claude, "claude-opus-4-7", mode("enabled"), mode("disabled"), '"enabled"'],
  [claude, "claude-haiku-4-5-20251001", mode("adaptive"), mode("enabled"), '"adaptive"'],
  [claude, "claude-fable-5", mode("enabled"), mode("adaptive"), '"enabled"'],
  [claude, "claude-mythos-5", mode("disabled"), {}, '"disabled"'],
  [claude, "claude-sonnet-4-5", budget(1023), budget(1024), "at least 1024"],
  [claude, "claude-sonnet-4-5", budget(), budget(1024), "at least 1024"],
  [claude, "claude-sonnet-4-5", budget(4096), budget(4095), "less than max_tokens"],
  [claude, "claude-sonnet-4-5", budget(4096), { ...budget(4096), tools: [{}] }, "less than max_tokens"],
  [claude, "claude-opus-4-8", mode("enabled"), mode("adaptive"), '"enabled"'],
  [claude, "claude-opus-5", mode("enabled"), mode("disabled"), '"enabled"'],
  [claude, "claude-sonnet-5", mode("enabled"), mode("disabled"), '"enabled"'],
  [claude, "claude-opus-5-5", mode("disabled"), mode("adaptive"), '"disabled"'],
  [claude, "claude-haiku-4-5", { ...mode("enabled"), temperature: 0 }, { ...mode("enabled"), temperature: 1 }, "temperature must be 1"],
  [claude, "claude-opus-4-6", { ...mode("adaptive"), temperature: 0.7 }, { ...mode("disabled"), temperature: 0.7 }, "temperature must be 1"],
  [claude, "claude-haiku-4-5", { ...mode("enabled"), top_k: 5 }, { top_k: 5 }, "top_k must not"],
  [claude, "claude-haiku-4-5", { ...mode("enabled"), top_p: 0.9 }, { ...mode("enabled"), top_p: 0.95 }, "top_p must be"],
  [claude, "claude-opus-4-6", { ...mode("enabled"), ...choice("any") }, { ...mode("adaptive"), ...choice("any") }, "force a tool"],
  [claude, "claude-opus-4-6", { ...mode("enabled"), ...choice("tool") }, { ...mode("enabled"), ...choice("auto") }, "force a tool"],
  [claude, "claude-opus-4-6", { thinking: "high" }, { thinking: null }, "must be an object"],
  [claude, "claude-opus-4-6", { thinking: true }, {}, "must be an object"],
  [claude, "claude-opus-4-6", { thinking: { budget_tokens: 2048 } }, mode("enabled"), "thinking.type is required"],
  [claude, "claude-opus-4-6", { output_config: "high" }, { output_config: {} }, "must be an object"],
  [claude, "claude-opus-4-6", flat("high"), {}, "reasoning_effort is not a field"],
  [claude, "claude-opus-4-6", effort("high"), {}, "reasoning is not a field"],
  [bedrock, "us.anthropic.claude-opus-4-8", extra("enabled"), extra("adaptive"), '"enabled"'],
  [bedrock, "global.anthropic.claude-opus-5", extra("enabled"), extra("adaptive"), '"enabled"'],
  [bedrock, "anthropic.claude-sonnet-5", extra("enabled"), extra("disabled"), '"enabled"'],
  [bedrock, "anthropic.claude-opus-5", passed({ output_config: { effort: "minimal" } }), passed({ output_config: { effort: "low" } }), "output_config.effort"],
  [bedrock, "anthropic.claude-opus-5", passed({ thinking: true }), {}, "must be an object"],
  [bedrock, "anthropic.claude-haiku-4-5", { ...extra("enabled"), inferenceConfig: { temperature: 0 } }, { inferenceConfig: { temperature: 0 } }, "temperature must be 1"],
  [bedrock, "anthropic.claude-haiku-4-5", { ...extra("enabled"), inferenceConfig: { maxTokens: 2048 } }, { ...extra("enabled"), inferenceConfig: { maxTokens: 2049 } }, "must be less than"],
  [bedrock, "anthropic.claude-haiku-4-5", { ...extra("enabled"), toolConfig: { toolChoice: { any: {} } } }, { ...extra("enabled"), toolConfig: { toolChoice: { auto: {} } } }, "force a tool"],
  [responses, "gpt-5.5", { reasoning: "none" }, effort("none"), "must be an object"],
  [responses, "gpt-5.5", flat("high"), effort("high"), "reasoning_effort is not a field"],
  [responses, "gpt-5.5", mode("enabled"), {}, "thinking is not a field"],
  [router, "a/b", { reasoning: "none" }, effort("none"), "must be an object"],
  [deepseek, "deepseek-v4-pro", { thinking: true }, mode("enabled"), "must be an object"],
  [deepseek, "deepseek-v4-pro", { thinking: {} }, mode("disabled"), "thinking.type is required"],
  [gemini, "gemini-3-flash", { generationConfig: { thinkingConfig: "high" } }, config({}), "must be an object"],
  [bedrock, "us.anthropic.claude-opus-4-7", extra("enabled"), extra("adaptive"), '"enabled"'],
  [bedrock, "arn:aws:bedrock:x:1:inference-profile/us.anthropic.claude-sonnet-4-5-v1:0", extra("adaptive"), extra("enabled"), '"adaptive"'],
  [bedrock, "anthropic.claude-fable-5", extra("disabled"), {}, '"disabled"'],
  [bedrock, "anthropic.claude-opus-5", { outputConfig: { effort: "ultra" } }, { outputConfig: { effort: "max" } }, "outputConfig.effort"],
  [responses, "gpt-5.6", effort("ultra"), effort("max"), 'not "ultra"'],
  [responses, "gpt-5.1", effort("minimal"), effort("low"), 'not "minimal"'],
  [responses, "gpt-5-pro", effort("medium"), effort("high"), 'not "medium"'],
  [responses, "gpt-5-mini", effort("none"), effort("minimal"), '"none"'],
  [responses, "gpt-5.5", { service_tier: "standard_only" }, { service_tier: "ultrafast" }, "service_tier"],
  [chat, "gpt-5.5", { service_tier: "ultrafast" }, { service_tier: "priority" }, "service_tier"],
  [chat, "gpt-5.5", flat("off"), flat("none"), 'not "off"'],
  [chat, "o3", flat("none"), flat("low"), '"none"'],
  [router, "a/b", effort("adaptive"), effort("max"), 'not "adaptive"'],
  [router, "a/b", flat("off"), flat("none"), 'not "off"'],
  [router, "a/b", { ...flat("high"), ...effort("xhigh") }, { ...flat("high"), ...effort("high") }, "must not differ"],
  [deepseek, "deepseek-v4-pro", flat("adaptive"), flat("xhigh"), 'not "adaptive"'],
  [ollama, "qwen3", { think: 1 }, { think: "max" }, "think must be"],
  [gemini, "gemini-3-flash", config({ thinkingLevel: "MAX" }), config({ thinkingLevel: "high" }), 'not "MAX"'],
  [gemini, "gemini-3-flash", config({ thinkingLevel: "LOW", thinkingBudget: 0 }), tokens(0), "together"],
  [gemini, "gemini-2.5-pro", tokens(0), tokens(128), "not 0"],
  [gemini, "gemini-2.5-pro", tokens(32_769), tokens(-1), "not 32769"],
  [gemini, "gemini-2.5-flash", tokens(24_577), tokens(24_576), "not 24577"],
  [gemini, "gemini-2.5-flash-lite", tokens(511), tokens(0), "not 511"],
];

describe("refusalOf", () => {
  it.each(CASES.map(([to, model, refused, accepted, reason]) => ({ to, model, refused, accepted, reason })))(
    "refuses $refused for $model, on the vendor's host alone",
    ({ to, model, refused, accepted, reason }) => {
      const request = to(model, refused);
      expect(refusalOf(request)).toContain(reason);
      expect(refusalOf(request)).toMatch(/\(source: .+\)$/);
      expect(refusalOf(to(model, accepted))).toBeUndefined();
      const proxied = request.url.replace(/\/\/[^/]+/, "//proxy.example");
      expect(refusalOf({ ...request, url: proxied })).toBeUndefined();
    },
  );

  it("leaves the fields of Bedrock's other models alone", () => {
    expect(refusalOf(bedrock("openai.gpt-oss-120b", passed(flat("high"))))).toBeUndefined();
  });

  it("has no opinion on a malformed URL or an unknown format", () => {
    const request = claude("claude-opus-4-7", mode("enabled"));
    expect(refusalOf({ ...request, url: "${BASE}/v1/messages" })).toBeUndefined();
    expect(refusalOf({ ...request, format: "constructor" })).toBeUndefined();
  });
});

const MODELS = Object.entries({
  anthropic: ["claude-haiku-4-5", "claude-sonnet-4-6", "claude-opus-4-6", "claude-opus-4-7"],
  "amazon-bedrock": ["us.anthropic.claude-sonnet-4-5-v1:0", "us.anthropic.claude-opus-4-7"],
  openai: ["o3", "gpt-5", "gpt-5-pro", "gpt-5.1", "gpt-5.4", "gpt-5.5", "gpt-5.6", "gpt-6-astra"],
  google: ["gemini-2.5-pro", "gemini-2.5-flash", "gemini-2.5-flash-lite", "gemini-3.1-pro", "gemini-3-flash"],
  deepseek: ["deepseek-v4-pro"],
  openrouter: ["deepseek/deepseek-v4-pro", "openai/gpt-5.5"],
  ollama: ["qwen3"],
}).flatMap(([provider, ids]) => ids.map((id) => `${provider}/${id}`));

it.each(REVISION_IDS)("accepts every request of the reference in revision %s", (revision) => {
  const spec = specFor({ revision });
  const later = spec.has("claude.always-thinks") ? ["anthropic/claude-fable-5"] : [];
  const refusals = [...MODELS, ...later].flatMap((model) =>
    THINKING_LEVELS.flatMap((thinkingLevel) => {
      const turn = resolveTurn(createContext({ spec, model }), { thinkingLevel, fastMode: true }, "hi");
      const refusal = refusalOf(turn.request!);
      return refusal ? [`${model} at ${thinkingLevel}: ${refusal}`] : [];
    }),
  );
  expect(refusals).toEqual([]);
});

it("makes the mock answer 400 and keep its script for the next call", async () => {
  const mock = new ProviderMock();
  mock.script([{ text: "scripted" }]);
  const post = ({ url, body }: ReturnType<typeof chat>) =>
    mock.fetch(new Request(url, { method: "POST", body: JSON.stringify(body) }));

  const refused = await post(chat("gpt-5.5", flat("ultra")));
  const accepted = await post(chat("gpt-5.5", flat("high")));

  const [first, second] = mock.takeRequests();
  expect(refused.status).toBe(400);
  expect(first?.refusal).toContain("OpenAI refuses");
  expect(await refused.json()).toMatchObject({ error: { message: first?.refusal } });
  expect(second).not.toHaveProperty("refusal");
  expect(await accepted.text()).toContain("scripted");
});

it.each([
  [undefined, [{}], 400],
  ["fast-mode-2026-02-01", [{}], 400],
  ["fast-mode-2026-02-01, interleaved-thinking-2025-05-14", [{}], 200],
  ["interleaved-thinking-2025-05-14", [], 400],
])(
  "answers a budget of max_tokens, with the betas %s and the tools %j, with %i",
  async (betas, tools, status) => {
    const { url, body } = claude("claude-sonnet-4-5", { ...budget(4096), tools });
    const headers: Record<string, string> = betas ? { "anthropic-beta": betas } : {};
    const response = await new ProviderMock().fetch(
      new Request(url, { method: "POST", headers, body: JSON.stringify(body) }),
    );
    expect(response.status).toBe(status);
  },
);

describe("the shapes that vendors' SDKs read", () => {
  const post = ({ url, body }: ReturnType<typeof chat>, status?: number) => {
    const mock = new ProviderMock();
    mock.script(status ? [{ error: { status, message: "No." } }] : []);
    return mock.fetch(new Request(url, { method: "POST", body: JSON.stringify(body) }));
  };

  it("has a fingerprint in an unstreamed chat answer, which OpenRouter's requires", async () => {
    expect(await (await post(router("a/b", {}))).json()).toHaveProperty(
      "system_fingerprint",
      expect.any(String),
    );
  });

  it("gives Ollama's error as text", async () => {
    expect(await (await post(ollama("qwen3", {}), 400)).json()).toEqual({ error: "No." });
  });

  it.each([
    [400, "ValidationException"],
    [429, "ThrottlingException"],
    [500, "InternalServerException"],
  ])("names Bedrock's error %i as %s", async (status, type) => {
    const response = await post(bedrock("anthropic.claude-opus-5", {}), status);
    expect([response.headers.get("x-amzn-errortype"), await response.json()]).toEqual([
      type,
      { message: "No." },
    ]);
  });
});

it.each([
  [1000, 200, 1],
  [1001, 400, 0],
  [200_000, 400, 0],
])("answers a body of %i levels with %i", async (levels, status, recorded) => {
  const mock = new ProviderMock();
  const body = `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`;
  const response = await mock.fetch(new Request(chat("", {}).url, { method: "POST", body }));
  expect([response.status, mock.takeRequests().length]).toEqual([status, recorded]);
});
