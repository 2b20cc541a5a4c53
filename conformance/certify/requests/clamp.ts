import { objectAt, type JsonObject } from "../../../src/json.js";
import { describeFields } from "../../reporters/wording.js";
import { brokenFields } from "./reference.js";
import type { HostedCheck, HostedSubject } from "./subject.js";

/** The row's own map, with the entries that were seen to let the dropped levels through. */
function liftingMap({ model, unclamped }: HostedSubject): JsonObject {
  const entries = Object.keys(unclamped).map((level) => [level, level] as const);

  return { ...objectAt(model.row, ["thinkingLevelMap"]), ...Object.fromEntries(entries) };
}

export const clamp: HostedCheck = {
  id: "request.clamp",
  faults: (subject) =>
    subject.sendings.flatMap((sending) => {
      const { level, thinking } = sending;
      const instead = subject.unclamped[level];
      if (!instead) return [];
      const rules = brokenFields(subject, sending).map(({ rule }) => ` [${rule}]`);
      return [
        {
          severity: "error",
          level,
          message: `${level} is offered, but the host's clamp lowers it, because the model's catalog row has no thinkingLevelMap entry for it${rules.join("")}`,
          evidence: `${level} sends ${describeFields(thinking)}. With that entry it sends ${describeFields(instead)}.`,
          fix: "Add the level to thinkingLevelMap in the model's row, with the provider's name for it, or do not offer it.",
          snippet: `"thinkingLevelMap": ${JSON.stringify(liftingMap(subject))}`,
        },
      ];
    }),
};
