import { describeMenu, policyFrom } from "../profile/subject.js";
import { showsDefault, type HostedCheck } from "./subject.js";

export const legacyHooks: HostedCheck = {
  id: "profile.legacy",
  faults(subject) {
    const { model, picker, spec } = subject;
    const { answer, legacy, context } = model.inspection;
    if (answer.value || context.reasoning === false) return [];
    const hooks = Object.entries(legacy).map(([name, { value }]) => [name, () => value] as const);
    const { rule, levels, defaultLevel } = policyFrom(Object.fromEntries(hooks), spec);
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
