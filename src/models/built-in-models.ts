import { inRange, type ReleaseRange } from "../spec/releases.js";
import type { RevisionId, Spec } from "../spec/revisions.js";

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

const BUILT_INS: Record<RevisionId, BuiltIns> = {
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

/** The releases that differ from their revision's own. */
const EXCEPTIONS: [ReleaseRange, Partial<BuiltIns>][] = [
  [{ since: "2026.6.35", before: "2026.7.1-beta.1" }, { defaultModel: "openai/gpt-5.6-sol" }],
  [{ since: "2026.7.1", before: "2026.8" }, { aliases: { ...ALIASES, sonnet: "anthropic/claude-sonnet-5" } }],
  [{ since: "2026.8", before: "2026.9.5" }, { defaultModel: "openai/gpt-5.6-sol" }],
];

export function builtInsOf({ revision, release }: Spec): BuiltIns {
  return { ...BUILT_INS[revision], ...EXCEPTIONS.find(([range]) => inRange(release, range))?.[1] };
}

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
