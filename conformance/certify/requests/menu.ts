import { valueAt } from "../../../src/json.js";
import { isSetAside } from "../profile/reasoning-flag.js";
import { describeMenu, policyOfProfile, profileIn } from "../profile/subject.js";
import { showsDefault, type HostedCheck } from "./subject.js";

export const menu: HostedCheck = {
  id: "profile.menu",
  faults(subject) {
    const { model, picker, spec } = subject;
    const { answer, context } = model.inspection;
    const profile = profileIn(answer);
    if (!profile?.levels.length || isSetAside({ profile, context, spec })) return [];
    const policy = policyOfProfile(profile, spec);
    // The row's `thinkingLevelMap` removes a level with null and adds `xhigh` or `max` with a value.
    const mapped = (id: string): unknown => valueAt(context.thinkingLevelMap, [id]);
    const declared = policy.levels.filter(({ id }) => mapped(id) !== null);
    const isAdded = (id: string): boolean =>
      Boolean(mapped(id)) && !declared.some((level) => level.id === id);
    const shown = picker.thinkingLevels.filter(({ id }) => !isAdded(id));
    const defaultLevel = declared.find(({ id }) => id === policy.defaultLevel)?.id;
    if (showsDefault(subject, defaultLevel) && describeMenu(shown) === describeMenu(declared)) return [];

    const evidence =
      `The hook gives ${describeMenu(declared)}; default ${defaultLevel ?? "unset"}. ` +
      `The host shows ${describeMenu(picker.thinkingLevels)}; default ${picker.thinkingDefault ?? "unset"}.`;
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
