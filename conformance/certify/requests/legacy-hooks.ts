import { revisionsWith, specFor } from "../../../src/spec/revisions.js";
import { describeMenu, policyFrom } from "../profile/subject.js";
import { showsDefault, type HostedCheck } from "./subject.js";

/** The rules that say what the hooks ask for, whether or not this host has them. */
const HONOURING = specFor({ revision: revisionsWith("profile.legacy").at(-1) });

export const legacyHooks: HostedCheck = {
  id: "profile.legacy",
  faults(subject) {
    const { model, picker } = subject;
    const { answer, legacy, context } = model.inspection;
    if (answer.value || context.reasoning === false) return [];
    const hooks = Object.entries(legacy).map(([name, { value }]) => [name, () => value] as const);
    const { rule, levels, defaultLevel } = policyFrom(Object.fromEntries(hooks), HONOURING);
    if (rule !== "profile.legacy") return [];

    const shown = describeMenu(picker.thinkingLevels);
    const hasLevels = legacy.isBinaryThinking?.value
      ? shown === describeMenu(levels)
      : !legacy.supportsXHighThinking?.value || picker.thinkingLevels.some(({ id }) => id === "xhigh");
    if (hasLevels && showsDefault(subject, defaultLevel)) return [];
    return [
      {
        severity: "error",
        message: `the plugin has only legacy hooks (${Object.keys(legacy).join(", ")}), which this host ignores [profile.legacy]`,
        evidence:
          `They ask for ${describeMenu(levels)}; default ${defaultLevel ?? "unset"}. ` +
          `The host shows ${shown}; default ${picker.thinkingDefault ?? "unset"}.`,
        fix: "Declare the levels in resolveThinkingProfile.",
      },
    ];
  },
};
