import type { Model } from "../models/model.js";
import type { ProviderId } from "../models/provider-ids.js";
import type { Spec } from "../spec/revisions.js";
import { hasFault } from "../spec/row-traits.js";
import { anthropic } from "./anthropic.js";
import { bedrock } from "./bedrock.js";
import { claudeCli } from "./claude-cli.js";
import { genericProfile } from "./custom/menu.js";
import { deepseek } from "./deepseek.js";
import { gemini } from "./gemini.js";
import { generic } from "./generic.js";
import { kimiCode } from "./kimi-code.js";
import { lmstudio } from "./lmstudio.js";
import { minimax } from "./minimax.js";
import { moonshot } from "./moonshot.js";
import { ollama } from "./ollama.js";
import { isRelayed, openai } from "./openai.js";
import { isOrdinaryRow, openrouter } from "./openrouter.js";
import type { Provider } from "./provider.js";
import { vllm } from "./vllm.js";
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

/** Local servers, whose plugins change what a row on one of OpenAI's formats sends. */
const LOCAL_SERVERS = new Map(Object.entries({ vllm, lmstudio }));

const relayedClaudeProfile: Provider["profile"] = (model, spec) =>
  spec.has("compat.messages") && !hasFault(spec, "relayed-claude-menu")
    ? anthropic.profile(model, spec)
    : genericProfile(model, spec);

/** A custom provider that speaks a vendor's own format sends that vendor's fields. Only Claude's menu comes with them. */
const BY_API = new Map(
  Object.entries({
    "anthropic-messages": { ...anthropic, profile: relayedClaudeProfile },
    "google-generative-ai": { ...gemini, profile: genericProfile },
    ollama: { ...ollama, profile: genericProfile },
  }),
);

export function providerOf({ provider, api = "" }: Model): Provider {
  return BY_ID.get(provider) ?? BY_API.get(api) ?? LOCAL_SERVERS.get(provider) ?? generic;
}

/** Whether the model's request is worked out from its row, and not from the rules for a vendor's own models. */
export function followsRow(model: Model, spec: Spec): boolean {
  if (model.provider === "openai") return isRelayed(model);
  if (model.provider === "openrouter") return isOrdinaryRow(model, spec);

  return model.rowPath !== undefined && (BY_ID.get(model.provider) ?? ollama) === ollama;
}
