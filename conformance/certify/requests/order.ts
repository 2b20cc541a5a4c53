import { askedBy, isLess, weakerPaths } from "../../../src/providers/amount.js";
import { describeFields } from "../../reporters/wording.js";
import type { RequestCheck, Sending } from "./subject.js";

function isStronger(lower: Sending, higher: Sending): boolean {
  const [low, high] = [askedBy(lower.thinking), askedBy(higher.thinking)];
  if (low.thinks === false || high.thinks === false) return isLess(high, low);

  // A plugin may keep its effort in a field of its own.
  return weakerPaths(higher.fields, lower.fields).length > 0;
}

export const order: RequestCheck = {
  id: "request.order",
  faults({ sendings, unclamped }) {
    // `adaptive` leaves the amount to the model, so it has no place in the order.
    const ladder = sendings.filter(({ level }) => level !== "adaptive" && !unclamped[level]);
    return ladder.flatMap((lower, index) => {
      const higher = ladder.slice(index + 1).find((other) => isStronger(lower, other));
      if (!higher) return [];
      return [
        {
          severity: "error",
          level: lower.level === "off" ? "off" : higher.level,
          message: `${higher.level} asks for less reasoning than ${lower.level}`,
          evidence: `${lower.level} sends ${describeFields(lower.fields)}. ${higher.level} sends ${describeFields(higher.fields)}.`,
          fix: "Map each level, in thinkingLevelMap or wrapStreamFn, to at least what the one below it gets.",
        },
      ];
    });
  },
};
