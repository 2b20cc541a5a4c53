import type { Model } from "../models/model.js";
import { normalizeThinkingLevel } from "../directives/vocabulary.js";
import { withRenamedLevels } from "../providers/custom/menu.js";
import { pluginProfile, type ProviderHooks } from "../providers/plugin.js";
import { levels, type RuledProfile } from "../providers/provider.js";
import { providerOf } from "../providers/registry.js";
import { BASE_LEVELS, RANKS, type ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { RULES, type RuleId } from "../spec/rules.js";

interface OfferedLevel {
  id: ThinkingLevel;
  label: string;
  rank: number;
}

/** A model's menu as the host uses it: cleaned, and lowest rank first. */
export interface Policy extends Pick<RuledProfile, "rule" | "levelRules" | "remaps"> {
  levels: readonly OfferedLevel[];
  /** Their labels as an explanation lists them, joined once because every turn needs them. */
  menu: string;
  /** The default that the provider declares. */
  defaultLevel?: ThinkingLevel;
  defaultRule: RuleId;
  reasoning: boolean;
}

export function policyOf(model: Model, spec: Spec, hooks?: ProviderHooks): Policy {
  const own = (hooks && pluginProfile(hooks, model, spec)) ?? providerOf(model).profile(model, spec);
  let profile = withRenamedLevels(own, model, spec);
  const reasoning = profile.overridesCatalog ?? model.reasoning ?? profile.reasoning ?? true;
  if (!reasoning && spec.has("compat.off-only")) profile = { rule: "compat.off-only", levels: levels("off") };

  const offered = new Map<ThinkingLevel, OfferedLevel>();
  const levelRules = { ...profile.levelRules };
  for (const { id: word, label, rank } of profile.levels) {
    const id = normalizeThinkingLevel(word, spec);
    if (!id) continue;
    if (id !== word || offered.has(id)) levelRules[id] = "profile.cleanup";
    if (reasoning && model.thinkingLevelMap[id] === null && spec.has("profile.level-map"))
      levelRules[id] = "profile.level-map";
    else offered.set(id, { id, label: label?.trim() || id, rank: rank ?? RANKS[id] });
  }
  const declared = normalizeThinkingLevel(profile.defaultLevel ?? "", spec);
  return {
    ...menuOf([...offered.values()]),
    defaultLevel: declared && offered.has(declared) ? declared : undefined,
    rule: profile.rule,
    defaultRule: profile.defaultRule ?? profile.rule,
    levelRules,
    remaps: profile.remaps,
    reasoning,
  };
}

export function menuOf(levels: Policy["levels"]): Pick<Policy, "levels" | "menu"> {
  const ranked = levels.toSorted((a, b) => a.rank - b.rank);

  return { levels: ranked, menu: ranked.map(({ label }) => label).join(", ") };
}

export function offers(policy: Policy, level: string): boolean {
  return policy.levels.some(({ id }) => id === level);
}

export function optionsOf(policy: Policy): string[] {
  return policy.levels.map(({ label }) => label);
}

/** The rule by which a level is, or is not, on the menu. */
export function offerRule(policy: Policy, level: ThinkingLevel): RuleId {
  const ownRule = policy.levelRules?.[level];
  if (ownRule) return ownRule;
  if (RULES[policy.rule].basis === "spec" || policy.rule === "compat.assumed") return policy.rule;
  const isBase = BASE_LEVELS.includes(level);
  if (offers(policy, level)) return isBase && level !== "minimal" ? "think.offered" : policy.rule;
  return isBase ? policy.rule : "think.unsupported";
}
