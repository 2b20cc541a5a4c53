/** Every thinking level, with the rank that orders it. */
export const RANKS = {
  off: 0,
  minimal: 10,
  low: 20,
  medium: 30,
  adaptive: 30,
  high: 40,
  xhigh: 60,
  max: 70,
  ultra: 80,
} as const;

export type ThinkingLevel = keyof typeof RANKS;

export const THINKING_LEVELS = Object.keys(RANKS) as ThinkingLevel[];

/** What a reasoning model offers unless its profile says otherwise. */
export const BASE_LEVELS: readonly ThinkingLevel[] = ["off", "minimal", "low", "medium", "high"];

export function isThinkingLevel(value: unknown): value is ThinkingLevel {
  return typeof value === "string" && Object.hasOwn(RANKS, value);
}
