import { isThinkingLevel, RANKS } from "../../../src/spec/levels.js";
import type { ProfileCheck } from "./subject.js";

const SCALE: number[] = Object.values(RANKS);

/** A rank may move a little, but not as far as that of another level. */
function isOffScale(rank: number, own: number): boolean {
  return SCALE.some((other) => (other < own && rank <= other) || (other > own && rank >= other));
}

export const ranks: ProfileCheck = {
  id: "profile.ranks",
  faults({ profile }) {
    const strays = profile.levels.flatMap(({ id, rank }) =>
      isThinkingLevel(id) && typeof rank === "number" && isOffScale(rank, RANKS[id])
        ? [`${id} has ${rank} for ${RANKS[id]}`]
        : [],
    );
    if (strays.length === 0) return [];
    return [
      {
        severity: "warning",
        message: "ranks are not on the host's scale, with which it compares them",
        evidence: `${strays.join(", ")}.`,
        fix: "Leave rank out.",
      },
    ];
  },
};
