import type { ThinkingLevel } from "../../../src/spec/levels.js";

/** The part of a conversation in which a request is made. Only `up` says what a level sends; the others must agree. */
export type Stage = "up" | "tool" | "fast" | "down";

/** One message, with the settings under which it is sent. */
export interface Turn {
  level: ThinkingLevel;
  stage: Exclude<Stage, "tool">;
  /** Whether the model answers with a tool call, and so is asked again. */
  callsTool?: boolean;
}

/** Each level once, lowest first. */
export function sweep(levels: readonly ThinkingLevel[]): Turn[] {
  return levels.map((level) => ({ level, stage: "up" }));
}

/**
 * Goes up the levels, with a tool call at the highest, and drops to the lowest again. A `long` one also calls a tool
 * at the lowest, turns fast mode on and off, and comes down through every level.
 */
export function conversation(levels: readonly ThinkingLevel[], long: boolean): Turn[] {
  const [lowest] = levels;
  // `ultra` brings sub-agents into play.
  const highest = levels.findLast((level) => level !== "ultra");
  if (!lowest || !highest) return sweep(levels);

  const toolLevels = long ? [lowest, highest] : [highest];
  const up = sweep(levels).map((turn) => ({ ...turn, callsTool: toolLevels.includes(turn.level) }));
  const below = levels.slice(0, -1).reverse();
  const down = (long ? below : below.slice(-1)).map((level): Turn => ({ level, stage: "down" }));

  return [...up, ...(long ? [{ level: highest, stage: "fast" } as const] : []), ...down];
}
