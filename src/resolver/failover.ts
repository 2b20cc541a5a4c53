import { isThinkingLevel, type ThinkingLevel } from "../spec/levels.js";
import { withOverride, type Overrides } from "../spec/settings.js";
import { TURN_RULES } from "./layers.js";
import type { Resolutions } from "./resolution.js";

const NAMES_THE_LEVEL = /\b(?:think(?:ing)?|reasoning)[._\s](?:value|level|effort|budget)\b/i;
const SUPPORTED_VALUES = /supported values(?: are)?:([^\n.]+)/i;

/** The turn's level goes along, whatever the fallback's own default is. A fast mode does only if the sender chose it. */
export function carriedOver({ thinking, fast }: Resolutions): Overrides {
  const isFastChosen = Object.values(TURN_RULES.fast).includes(fast.winner.rule);

  return withOverride({ thinkingLevel: thinking.value }, "fast", isFastChosen ? fast.value : undefined);
}

/** The levels that a vendor's error offers in place of the one that it refuses, in its order. */
export function levelsOfferedBy(error: string): ThinkingLevel[] {
  const listed = NAMES_THE_LEVEL.test(error) ? SUPPORTED_VALUES.exec(error)?.[1] : undefined;

  return (listed?.match(/\w+/g) ?? [])
    .map((word) => (word === "none" ? "off" : word))
    .filter(isThinkingLevel);
}
