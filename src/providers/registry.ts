import type { Model } from "../models/model.js";
import type { ProviderId } from "../models/provider-ids.js";
import { anthropic } from "./anthropic.js";
import { bedrock } from "./bedrock.js";
import { claudeCli } from "./claude-cli.js";
import { deepseek } from "./deepseek.js";
import { gemini } from "./gemini.js";
import { generic } from "./generic.js";
import { kimiCode } from "./kimi-code.js";
import { minimax } from "./minimax.js";
import { moonshot } from "./moonshot.js";
import { ollama } from "./ollama.js";
import { openai } from "./openai.js";
import { openrouter } from "./openrouter.js";
import type { Provider } from "./provider.js";
import { zai } from "./zai.js";

const BY_ID = new Map(
  Object.entries({
    anthropic,
    "amazon-bedrock": bedrock,
    "claude-cli": claudeCli,
    deepseek,
    google: gemini,
    kimi: kimiCode,
    minimax,
    "minimax-portal": minimax,
    moonshot,
    ollama,
    "ollama-cloud": ollama,
    openai,
    "openai-codex": openai,
    openrouter,
    zai,
  } satisfies Record<ProviderId, Provider>),
);

/** A custom provider that speaks a vendor's own format is treated as that vendor. */
const BY_API = new Map(
  Object.entries({ "anthropic-messages": anthropic, "google-generative-ai": gemini, ollama }),
);

export function providerOf(model: Model): Provider {
  return BY_ID.get(model.provider) ?? BY_API.get(model.api ?? "") ?? generic;
}
