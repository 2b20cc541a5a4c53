// npm ci && thinkcheck run --target module:adapter.ts --baseline baseline.json5
//        or thinkcheck certify module:adapter.ts
import { createAnthropic } from "@ai-sdk/anthropic";
import { createDeepSeek } from "@ai-sdk/deepseek";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createGroq } from "@ai-sdk/groq";
import { createMistral } from "@ai-sdk/mistral";
import { createOpenAI } from "@ai-sdk/openai";
import { createXai } from "@ai-sdk/xai";
import { generateText, type LanguageModel } from "ai";
import type { Adapter } from "thinkcheck/conformance";

const apiKey = "not-a-real-key";

const PROVIDERS: Record<string, (id: string) => LanguageModel> = {
  anthropic: createAnthropic({ apiKey }),
  deepseek: createDeepSeek({ apiKey }),
  google: createGoogleGenerativeAI({ apiKey }),
  groq: createGroq({ apiKey }),
  mistral: createMistral({ apiKey }),
  openai: createOpenAI({ apiKey }),
  xai: createXai({ apiKey }),
};

/** The SDK's `reasoning` setting for each level. It has no `adaptive`. */
const REASONING = {
  off: "none",
  minimal: "minimal",
  low: "low",
  medium: "medium",
  high: "high",
  xhigh: "xhigh",
  max: "max",
} as const;

type Level = keyof typeof REASONING;

/** The SDK has no directives, sessions or menus. It is given a level, and only its requests are checked. */
export default {
  release: "2026.9.6",
  capabilities: {
    features: ["requests", "stored"],
    models: ["anthropic/*", "deepseek/*", "google/*", "openai/*"],
    levels: Object.keys(REASONING) as Level[],
  },
  // `run` has no cases for these, and `certify` needs none.
  catalog: {
    "groq/openai/gpt-oss-120b": { levels: ["low", "medium", "high"] },
    "mistral/mistral-small-latest": { levels: ["off", "high"] },
    "xai/grok-4.3": { levels: ["off", "low", "medium", "high"] },
  },
  open({ model, stored }) {
    let current = model;
    return async (step) => {
      if ("model" in step) current = step.model;
      if (!("send" in step)) return;
      const [provider = "", ...id] = current.split("/");
      await generateText({
        model: PROVIDERS[provider]!(id.join("/")),
        prompt: step.send,
        reasoning: REASONING[stored?.thinkingLevel as Level],
        maxRetries: 0,
      });
    };
  },
} satisfies Adapter;
