import { isThinkingLevel, THINKING_LEVELS } from "../../../src/spec/levels.js";
import type { Defect } from "../check.js";
import { describeMenu, storedIds, type ProfileCheck } from "./subject.js";

export const canonical: ProfileCheck = {
  id: "profile.canonical",
  faults(subject) {
    const { profile, spec } = subject;
    const evidence = `The profile lists ${describeMenu(profile.levels)}.`;
    return storedIds(subject).flatMap((stored, index): Defect[] => {
      const { id } = profile.levels[index]!;
      if (stored === id) return [];
      const outcome = stored ? `reads it as ${stored}` : "drops it";
      if (isThinkingLevel(id)) {
        const message = `revision ${spec.revision} has no level ${id}, and the host ${outcome}`;
        return [{ severity: "warning", message, evidence, fix: "Require a later host in compat.pluginApi." }];
      }
      const fix = stored
        ? `Write { id: "${stored}" }, with a label if users should see another word.`
        : `Use one of ${THINKING_LEVELS.join(", ")}, and put the provider's word in the label.`;
      return [
        { severity: "error", message: `"${id}" is not a level id, so the host ${outcome}`, evidence, fix },
      ];
    });
  },
};
