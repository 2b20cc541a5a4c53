import { valueAt } from "../../../src/json.js";
import { describeMenu, policyOfProfile, profileIn } from "../profile/subject.js";
import { showsDefault, type RequestCheck } from "./subject.js";

export const menu: RequestCheck = {
  id: "profile.menu",
  faults({ model, picker, spec }) {
    const { answer, context } = model.inspection;
    const profile = profileIn(answer);
    if (!profile?.levels.length) return [];
    const policy = policyOfProfile(profile, spec);
    // The row's `thinkingLevelMap` removes a level with null and adds `xhigh` or `max` with a value.
    const mapped = (id: string): unknown => valueAt(context.thinkingLevelMap, [id]);
    const declared = policy.levels.filter(({ id }) => mapped(id) !== null);
    const isAdded = (id: string): boolean =>
      Boolean(mapped(id)) && !declared.some((level) => level.id === id);
    const shown = picker.thinkingLevels.filter(({ id }) => !isAdded(id));
    const defaultLevel = declared.find(({ id }) => id === policy.defaultLevel)?.id;
    if (showsDefault(picker, defaultLevel) && describeMenu(shown) === describeMenu(declared)) return [];

    const evidence =
      `The hook gives ${describeMenu(declared)}; default ${defaultLevel ?? "unset"}. ` +
      `The host shows ${describeMenu(picker.thinkingLevels)}; default ${picker.thinkingDefault ?? "unset"}.`;
    if (context.reasoning === false) {
      const message = "the host ignores the profile, because the model's row lacks reasoning: true";
      return [
        {
          severity: "warning",
          message,
          evidence,
          fix: "Set reasoning: true, or return no profile for this model.",
        },
      ];
    }
    return [
      {
        severity: "error",
        message: "the host's menu is not the one that the hook declares [profile.hook]",
        evidence,
        fix: 'Register the provider under the id that the manifest lists in "providers", and base the profile only on the hook\'s argument.',
      },
    ];
  },
};
