import { normalizeThinkingLevel } from "../../../src/directives/vocabulary.js";
import { describeMenu, storedIds, type ProfileCheck } from "./subject.js";

export const defaultOffered: ProfileCheck = {
  id: "profile.default",
  faults(subject) {
    const { defaultLevel, levels } = subject.profile;
    if (!defaultLevel) return [];
    const stored = normalizeThinkingLevel(defaultLevel, subject.spec);
    if (stored && storedIds(subject).includes(stored)) return [];
    return [
      {
        severity: "error",
        message: `the default "${defaultLevel}" is not offered, so the host ignores it`,
        evidence: `The profile lists ${describeMenu(levels)}.`,
        fix: "Set defaultLevel to the id of a listed level.",
      },
    ];
  },
};
