import type { RevisionId } from "../spec/revisions.js";

interface BuiltIns {
  /** What an agent runs on when the config names no model and declares none. */
  defaultModel: string;
  /** Each applies only if its model has an entry in `agents.defaults.models`. */
  aliases: Record<string, string>;
}

const ALIASES = {
  opus: "anthropic/claude-opus-4-8",
  sonnet: "anthropic/claude-sonnet-4-6",
  gpt: "openai/gpt-5.4",
  "gpt-mini": "openai/gpt-5.4-mini",
  "gpt-nano": "openai/gpt-5.4-nano",
  gemini: "google/gemini-3.1-pro-preview",
  "gemini-flash": "google/gemini-3-flash-preview",
  "gemini-flash-lite": "google/gemini-3.1-flash-lite",
};

export const BUILT_INS: Record<RevisionId, BuiltIns> = {
  "2026.5": {
    defaultModel: "openai/gpt-5.5",
    aliases: {
      ...ALIASES,
      opus: "anthropic/claude-opus-4-7",
      "gemini-flash-lite": "google/gemini-3.1-flash-lite-preview",
    },
  },
  "2026.7": { defaultModel: "openai/gpt-5.5", aliases: ALIASES },
  "2026.9": {
    defaultModel: "openai/gpt-6-astra",
    aliases: { ...ALIASES, opus: "anthropic/claude-opus-5", sonnet: "anthropic/claude-sonnet-5" },
  },
};

/** Well-known models, for suggestions. Any other id is accepted too. */
export function wellKnownModels(revision: RevisionId): string[] {
  const { defaultModel, aliases } = BUILT_INS[revision];
  const others = [
    "anthropic/claude-opus-4-6",
    "anthropic/claude-opus-4-7",
    "anthropic/claude-haiku-4-5",
    "openai/gpt-5.5",
    "google/gemini-2.5-pro",
    "google/gemini-2.5-flash",
    "deepseek/deepseek-v4-pro",
    "deepseek/deepseek-v4-flash",
    "minimax/MiniMax-M2.7",
  ];
  return [...new Set([defaultModel, ...Object.values(aliases), ALIASES.opus, ALIASES.sonnet, ...others])];
}
