import { describeFields } from "../../reporters/wording.js";
import { stanceOf, strengthOf } from "./payload.js";
import type { RequestCheck, Sending } from "./subject.js";

function isStronger(lower: Sending, higher: Sending): boolean {
  if (stanceOf(lower.thinking) === "disabled") return false;
  if (stanceOf(higher.thinking) === "disabled") return stanceOf(lower.thinking) === "reasoning";
  return Object.entries(lower.fields).some(([path, value]) => {
    const [own, other] = [strengthOf(path, value), strengthOf(path, higher.fields[path])];
    return own !== undefined && other !== undefined && own > other;
  });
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
