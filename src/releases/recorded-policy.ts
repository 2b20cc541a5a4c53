import type { Context } from "../resolver/context.js";
import { menuOf, offers, type Policy } from "../resolver/policy.js";
import { fallbackLevel } from "../resolver/remap.js";
import { RANKS } from "../spec/levels.js";
import type { RuleId } from "../spec/rules.js";
import type { Recording } from "./recordings/recording.js";

/** What was seen is no assumption. Where no rule names a model, its provider's plugin decides. */
export function ruleOfRecorded(rule: RuleId = "compat.assumed"): RuleId {
  return rule === "compat.assumed" ? "profile.hook" : rule;
}

/** The recorded menu and default. The rules stay those of the page, because deviations are matched by them. */
export function recordedPolicy({ policy: page, spec }: Context, { menu, defaultLevel }: Recording): Policy {
  const policy: Policy = {
    ...menuOf(menu.map(({ id, label = id }) => ({ id, label, rank: RANKS[id] }))),
    rule: ruleOfRecorded(page.rule),
    defaultRule: page.defaultLevel ? page.defaultRule : "order.provider",
    levelRules: page.levelRules,
    reasoning: menu.some(({ id }) => id !== "off"),
  };

  const remaps = Object.entries(page.remaps ?? {}).filter(([, to]) => offers(policy, to));
  const isDeclared = page.defaultLevel !== undefined || fallbackLevel(policy, spec).level !== defaultLevel;

  return {
    ...policy,
    remaps: Object.fromEntries(remaps),
    defaultLevel: isDeclared ? defaultLevel : undefined,
  };
}
