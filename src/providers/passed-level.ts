import type { JsonObject } from "../json.js";
import type { ThinkingLevel } from "../spec/levels.js";

/** The levels that the agent and the wire formats know, weakest first. They are the keys of a `thinkingLevelMap`. */
export const STEPS = ["off", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export type Step = (typeof STEPS)[number];

/** What decides which steps a model can take. */
export interface Ladder {
  reasoning: boolean;
  levelMap: JsonObject;
  /** Whether the model takes `xhigh` or `max`. Default: where the map has it. */
  takesTop?(step: Step): boolean;
}

export function isTop(level: unknown): level is "xhigh" | "max" {
  return level === "xhigh" || level === "max";
}

function canTake(ladder: Ladder, step: Step): boolean {
  const mapped = ladder.levelMap[step];
  if (!ladder.reasoning || mapped === null) return false;

  return !isTop(step) || (ladder.takesTop?.(step) ?? mapped !== undefined);
}

/** The nearest step that the model can take: above if there is one, but below a top step that its map rules out. */
export function clampStep(ladder: Ladder, step: Step): Step {
  const above = STEPS.slice(STEPS.indexOf(step));
  const below = STEPS.slice(0, STEPS.indexOf(step)).toReversed();
  const isRuledOut = isTop(step) && ladder.levelMap[step] === null;

  return (
    (isRuledOut ? [...below, ...above] : [...above, ...below]).find((near) => canTake(ladder, near)) ?? "off"
  );
}

/**
 * The step that the agent hands to the wire format. It goes by the model's row and not by its menu, so it can differ
 * from a level that the menu offers.
 */
export function passedStep(ladder: Ladder, level: ThinkingLevel): Step {
  const asked = level === "adaptive" ? "high" : level === "ultra" ? "max" : level;
  const step = clampStep(ladder, asked);

  return step === "off" ? (STEPS.find((other) => other === ladder.levelMap.off) ?? step) : step;
}
