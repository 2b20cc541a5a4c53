import * as fc from "fast-check";
import type { JsonObject } from "../../src/json.js";
import { hasTrait } from "../../src/spec/traits.js";
import { oneIn, oneOf } from "./random.js";

const words = (text: string): fc.Arbitrary<string> => oneOf(...text.split(/\s+/));

const PLAIN_IDS =
  words(`m local-model qwen3:8b Qwen/Qwen3-32B llama-3.3-70b gpt-oss-120b gpt-oss:20b glm-5.2 glm-4.7
  kimi-k2.6 kimi-k3 kimi-k2.5:cloud glm-5.2:cloud MiniMax-M2.7 MiniMax-M3 grok-4.3 nemotron-3-super deepseek-r1
  nvidia/Nemotron-3-Nano mistral-large`);
const GPT_IDS =
  words(`gpt-5 gpt-5-mini gpt-5-pro gpt-5.1 gpt-5.1-codex gpt-5.1-codex-mini gpt-5.1-codex-max gpt-5.2
  gpt-5.2-2025-12-11 gpt-5.3-codex gpt-5.4 GPT-5.4 gpt-5.4-mini gpt-5.4-pro gpt-5.5 openai/gpt-5.5 gpt-5.6-sol
  gpt-5.6-luna gpt-6-astra gpt-6-sol o3 gpt-4.1`);
const SWITCHED_IDS =
  words(`deepseek-v4-pro deepseek-v4-flash deepseek/deepseek-v4-pro deepseek-ai/DeepSeek-V4-Flash
  deepseek-v4-pro:free deepseek-v4-flash-0731 deepseek-flash mimo-v2.5-pro xiaomi/mimo-v2-pro mimo-v2.6-pro mimo-v2-flash`);
const CLAUDE_IDS =
  words(`claude-haiku-4-5 claude-sonnet-4-5-20250929 claude-sonnet-4-6 anthropic/claude-sonnet-4.6
  claude-opus-4-6 claude-opus-4-6-thinking claude-opus-4-7 us.anthropic.claude-opus-4-7-v1 Claude-Opus-4.8 claude-opus-5
  claude-sonnet-5 claude-opus-5-5 claude-fable-5 claude-fable-5-1 claude-mythos-5 claude-mythos-preview opus
  claude-3-7-sonnet relay/claude-opus-4-8`);
const GEMINI_IDS =
  words(`gemini-2.5-pro gemini-2.5-flash gemini-2.5-flash-lite gemini-3-flash-preview gemini-3.5-flash
  gemini-3.7-flash gemini-3.1-pro-preview gemini-3.1-flash-lite gemini-flash-latest gemini-pro-latest gemma-4-26b-a4b-it`);

/** Mostly the models that a server with this API would have, and now and then any other. */
function idFor(api: string | undefined): fc.Arbitrary<string> {
  const any = fc.oneof(PLAIN_IDS, GPT_IDS, SWITCHED_IDS, CLAUDE_IDS, GEMINI_IDS);

  if (api === "anthropic-messages") return fc.oneof(CLAUDE_IDS, CLAUDE_IDS, CLAUDE_IDS, PLAIN_IDS, any);
  if (api === "google-generative-ai") return fc.oneof(GEMINI_IDS, GEMINI_IDS, GEMINI_IDS, any);
  if (api === "ollama") return fc.oneof(PLAIN_IDS, PLAIN_IDS, any);
  return fc.oneof(PLAIN_IDS, PLAIN_IDS, GPT_IDS, SWITCHED_IDS, any);
}

const MAPPED_LEVELS = ["off", "minimal", "low", "medium", "high", "xhigh", "max"];
const EFFORT = words("none minimal low medium high xhigh max deep turbo HIGH off on");

function mapOf(values: fc.Arbitrary<string | null>): fc.Arbitrary<JsonObject> {
  const entryFor = (level: string): [string, fc.Arbitrary<unknown>] => [
    level,
    oneIn(3, fc.oneof(values, values, fc.constant(level))),
  ];

  return fc.record(Object.fromEntries(MAPPED_LEVELS.map(entryFor)));
}

function compatFor(release: string): fc.Arbitrary<JsonObject> {
  const formats = ["openai", "openrouter", "deepseek", "zai"];
  if (hasTrait(release, "qwenThinkingFormats")) formats.push("together", "qwen", "qwen-chat-template");

  return fc.record({
    supportsReasoningEffort: oneOf(true, true, true, false, undefined, undefined),
    supportedReasoningEfforts: oneIn(
      2,
      fc.oneof(
        oneOf(
          ["low", "medium", "high", "xhigh"],
          ["low", "medium", "high", "xhigh", "max"],
          ["high", "max"],
          ["off", "on"],
          [],
        ),
        fc.subarray(["none", "minimal", "low", "medium", "high", "xhigh", "max"]),
        fc.shuffledSubarray([
          "none",
          "off",
          "low",
          "high",
          "HIGH",
          "XHigh",
          "max",
          "deep",
          "adaptive",
          "ultra",
        ]),
      ),
    ),
    reasoningEffortMap: oneIn(3, mapOf(EFFORT)),
    thinkingFormat: oneIn(2, oneOf(...formats)),
    supportsTools: oneIn(10, fc.boolean()),
    requiresThinkingAsText: oneIn(10, fc.boolean()),
  });
}

const TEMPLATE_ARGUMENTS = oneOf({ enable_thinking: false }, { enable_thinking: true }, { thinking: true });

const EXTRA_BODY = oneOf<JsonObject>(
  { reasoning_effort: "low" },
  { reasoning_effort: null },
  { thinking: { type: "disabled" } },
  { reasoning: { effort: "high" } },
  { enable_thinking: false, thinking_budget: 512 },
  { chat_template_kwargs: { enable_thinking: true } },
  { think: false },
  { top_k: 20 },
);

/** The `params` of a row, or of its entry in `agents.defaults.models`. */
export const PARAMS: fc.Arbitrary<JsonObject> = fc.record({
  thinking: oneIn(
    3,
    oneOf<unknown>("off", "low", "high", "xhigh", "max", "adaptive", "on", "enabled", false, true),
  ),
  think: oneIn(6, oneOf<unknown>(true, false, "medium")),
  maxTokens: oneIn(5, oneOf(1000, 4096, 20_000)),
  extra_body: oneIn(4, EXTRA_BODY),
  extraBody: oneIn(12, EXTRA_BODY),
  chat_template_kwargs: oneIn(4, TEMPLATE_ARGUMENTS),
  chatTemplateKwargs: oneIn(12, TEMPLATE_ARGUMENTS),
  canonicalModelId: oneIn(8, CLAUDE_IDS),
  reasoning_effort: oneIn(10, oneOf("low")),
});

const REASONING = oneOf(true, true, true, true, true, true, true, true, false, undefined);
const MAX_TOKENS = oneIn(2, oneOf(1024, 2048, 4096, 8192, 16_384, 64_000));

/** A row of a provider that has this API. */
export function anyRow(api: string | undefined, release: string): fc.Arbitrary<JsonObject & { id: string }> {
  const levelMap = oneIn(4, mapOf(fc.oneof(EFFORT, fc.constant(null))));
  const compat = compatFor(release);

  return fc.record({
    id: idFor(api),
    name: oneIn(15, oneOf("GPT-5.5 (Azure)", "My model")),
    reasoning: REASONING,
    compat:
      api === undefined || api.includes("openai")
        ? fc.oneof(compat, compat, oneIn(4, compat))
        : oneIn(5, compat),
    thinkingLevelMap: hasTrait(release, "rowLevelMap") ? levelMap : fc.constant(undefined),
    maxTokens: MAX_TOKENS,
    contextWindow: oneIn(4, oneOf(131_072, 1_000_000)),
    params: oneIn(4, PARAMS),
  });
}

/** A row as OpenClaw's own setup writes one for a bundled provider. */
export function plainRow(ids: string[]): fc.Arbitrary<JsonObject & { id: string }> {
  return fc.record({ id: oneOf(...ids), reasoning: REASONING, maxTokens: MAX_TOKENS });
}
