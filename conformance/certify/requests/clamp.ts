import { describeFields } from "../../reporters/wording.js";
import { brokenFields } from "./reference.js";
import type { RequestCheck } from "./subject.js";

export const clamp: RequestCheck = {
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
          fix: `Add "${level}" to thinkingLevelMap in the model's row, with the provider's name for it, or do not offer it.`,
        },
      ];
    }),
};
