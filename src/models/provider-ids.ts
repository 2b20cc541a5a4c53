const IDS = [
  "anthropic",
  "amazon-bedrock",
  "claude-cli",
  "deepseek",
  "google",
  "kimi",
  "minimax",
  "minimax-portal",
  "moonshot",
  "ollama",
  "ollama-cloud",
  "openai",
  "openai-codex",
  "openrouter",
  "zai",
] as const;

/** A provider that has rules of its own. Tables are keyed by this type, so that none can miss a new provider. */
export type ProviderId = (typeof IDS)[number];

export const PROVIDER_IDS: readonly string[] = IDS;
