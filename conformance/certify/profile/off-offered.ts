import { resolveClaudeThinkingProfile } from "../../../src/providers/claude.js";
import { remapLevel } from "../../../src/resolver/remap.js";
import { describeMenu, policyOfProfile, type ProfileCheck } from "./subject.js";

export const offOffered: ProfileCheck = {
  id: "profile.off",
  faults({ profile, context, spec }) {
    const to = remapLevel(policyOfProfile(profile, spec), "off", spec)?.to ?? "off";
    // The shared profile leaves `off` out only for the Claude models that always think.
    const canStop = resolveClaudeThinkingProfile(context.modelId, spec).levels.some(({ id }) => id === "off");
    if (to === "off" || !canStop) return [];
    return [
      {
        severity: "warning",
        level: "off",
        message: `off is not offered, so a session that stores it thinks at ${to}`,
        evidence: `The profile lists ${describeMenu(profile.levels)}.`,
        fix: 'Add { id: "off" }, unless the model cannot stop thinking.',
      },
    ];
  },
};
