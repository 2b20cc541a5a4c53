import { askedBy, isLess, weakerPaths } from "../../../src/providers/amount.js";
import { describeFields } from "../../reporters/wording.js";
import type { RequestCheck, Sending } from "./subject.js";

export function isStronger(lower: Sending, higher: Sending): boolean {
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
      const evidence = `${lower.level} sends ${describeFields(lower.fields)}. ${higher.level} sends ${describeFields(higher.fields)}.`;
      const fault =
        lower.level === "off"
          ? {
              level: lower.level,
              message: `off asks for more reasoning than ${higher.level} [think.off]`,
              fix: "At off, send the provider's own switch for off, or else its lowest effort. A request that gets no level may be filled in with a high one.",
            }
          : {
              level: higher.level,
              message: `${higher.level} asks for less reasoning than ${lower.level}`,
              fix: "Map each level to at least what the one below it gets.",
            };
      return [{ severity: "error", evidence, ...fault }];
    });
  },
};
