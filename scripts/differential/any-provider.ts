import * as fc from "fast-check";
import { oneIn, oneOf } from "./random.js";

/** A provider's settings, less its rows. Without an id it gets one that no plugin has. */
export interface ProviderSettings {
  id?: string;
  api?: string;
  baseUrl?: string;
  maxTokens?: number;
  /** The models that a bundled provider's rows are drawn from. */
  ids?: string[];
}

const RELAY = oneOf(
  "https://llm.example.com/v1",
  "https://llm.example.com/api/v3/",
  "http://127.0.0.1:8000/v1",
);

/** Some of these change what OpenClaw sends, and some do not. The sandbox answers for all of them. */
const VENDOR = oneOf(
  "https://api.openai.com/v1",
  "https://example.openai.azure.com/openai/v1",
  "https://example.services.ai.azure.com/openai/v1",
  "https://openrouter.ai/api/v1",
  "https://api.deepseek.com",
  "https://api.z.ai/api/paas/v4",
  "https://open.bigmodel.cn/api/paas/v4",
  "https://api.together.xyz/v1",
  "https://api.x.ai/v1",
  "https://api.moonshot.ai/v1",
  "https://api.groq.com/openai/v1",
  "https://api.mistral.ai/v1",
  "https://api.xiaomimimo.com/v1",
  "https://dashscope.aliyuncs.com/compatible-mode/v1",
  "https://generativelanguage.googleapis.com/v1beta/openai",
);

const OPENAI_URL = fc.oneof(RELAY, RELAY, VENDOR);
const OLLAMA_URL = oneOf("http://127.0.0.1:11434", "http://localhost:11434/v1", "https://ollama.com");
const CLAUDE_URL = oneOf(
  "https://llm.example.com",
  "https://llm.example.com/v1",
  "https://llm.example.com/anthropic/",
  "https://api.anthropic.com",
  "https://api.minimax.io/anthropic",
  "https://api.deepseek.com/anthropic",
);
const GEMINI_URL = oneOf(
  "https://llm.example.com/v1beta",
  "https://llm.example.com",
  "https://generativelanguage.googleapis.com/v1beta",
  "https://generativelanguage.googleapis.com",
);

function kind(
  weight: number,
  ids: (string | undefined)[],
  apis: (string | undefined)[],
  baseUrl: fc.Arbitrary<string>,
): fc.WeightedArbitrary<ProviderSettings> {
  const maxTokens = oneIn(10, oneOf(4096, 32_000));

  return { weight, arbitrary: fc.record({ id: oneOf(...ids), api: oneOf(...apis), baseUrl, maxTokens }) };
}

function bundled(
  id: string,
  api: string,
  baseUrls: string[],
  ids: string,
): fc.WeightedArbitrary<ProviderSettings> {
  return {
    weight: 2,
    arbitrary: oneOf(...baseUrls).map((baseUrl) => ({ id, api, baseUrl, ids: ids.split(" ") })),
  };
}

const CHAT = "openai-completions";
const RESPONSES = "openai-responses";
const CUSTOM = [undefined];

export const ANY_PROVIDER: fc.Arbitrary<ProviderSettings> = fc.oneof(
  kind(12, CUSTOM, [CHAT, CHAT, CHAT, CHAT, CHAT, undefined], OPENAI_URL),
  kind(6, CUSTOM, [RESPONSES], OPENAI_URL),
  kind(7, CUSTOM, ["anthropic-messages"], CLAUDE_URL),
  kind(3, CUSTOM, ["google-generative-ai"], GEMINI_URL),
  kind(2, CUSTOM, ["ollama"], OLLAMA_URL),
  kind(
    3,
    ["ollama", "ollama", "ollama-cloud"],
    ["ollama", "ollama", "ollama", CHAT, RESPONSES, undefined],
    OLLAMA_URL,
  ),
  kind(
    6,
    ["vllm", "vllm", "lmstudio", "lmstudio", "sglang", "litellm"],
    [CHAT, CHAT, CHAT, RESPONSES, undefined],
    RELAY,
  ),
  bundled(
    "anthropic",
    "anthropic-messages",
    ["https://api.anthropic.com", "https://llm.example.com"],
    "claude-haiku-4-5 claude-sonnet-4-5 claude-sonnet-4-6 claude-opus-4-7 claude-opus-5 claude-fable-5",
  ),
  bundled(
    "google",
    "google-generative-ai",
    ["https://generativelanguage.googleapis.com/v1beta", "https://llm.example.com/v1beta"],
    "gemini-2.5-pro gemini-2.5-flash gemini-3-flash-preview gemini-3.1-pro-preview gemini-3.5-flash",
  ),
  bundled(
    "minimax",
    "anthropic-messages",
    ["https://api.minimax.io/anthropic", "https://api.minimaxi.com/anthropic"],
    "MiniMax-M2.5 MiniMax-M2.7 MiniMax-M2.7-highspeed MiniMax-M3",
  ),
  bundled(
    "openrouter",
    CHAT,
    ["https://openrouter.ai/api/v1"],
    "qwen/qwen3-max openai/gpt-5.5 anthropic/claude-opus-4.7 deepseek/deepseek-v4-pro x-ai/grok-4.3",
  ),
  bundled(
    "openai",
    RESPONSES,
    ["https://api.openai.com/v1", "https://llm.example.com/v1"],
    "gpt-5 gpt-5.2 gpt-5.4 gpt-5.5 gpt-5.6-sol gpt-oss-120b",
  ),
);
