import { profileIn } from "../profile/subject.js";
import type { HostedCheck } from "./subject.js";

/** Where the plugin's hook is the cause, the check of the profile says so. */
export const onlyOff: HostedCheck = {
  id: "profile.reasoning",
  faults({ model, picker, sendings }) {
    const isOnlyOff = picker.thinkingLevels.every(({ id }) => id === "off") && sendings.length > 0;
    if (!isOnlyOff || model.row?.reasoning !== true || profileIn(model.inspection.answer)) return [];

    return [
      {
        severity: "warning",
        message: "the model's row has reasoning: true, and the host offers only off",
        evidence: "The plugin gives the model no profile, so the menu comes from the row that the host has.",
        fix: "Look for nulls in thinkingLevelMap, and for a hook that gives the host another row.",
      },
    ];
  },
};
