import { RANKS, type ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";
import { offers, type Policy } from "./policy.js";

export interface Remap {
  from: ThinkingLevel;
  to: ThinkingLevel;
  rule: RuleId;
}

function rankRule(from: ThinkingLevel, to: ThinkingLevel, isHighest: boolean): RuleId {
  if (RANKS[from] >= RANKS.xhigh) return isHighest ? "remap.top-level" : "remap.xhigh-under-max";
  return from === "adaptive" && to === "medium" ? "remap.adaptive-medium" : "remap.by-rank";
}

/** What a level becomes on a model that does not offer it. Undefined when it is offered. */
export function remapLevel(policy: Policy, from: ThinkingLevel, spec: Spec): Remap | undefined {
  if (offers(policy, from)) return undefined;
  const named = policy.remaps?.[from];
  if (named) return { from, to: named, rule: policy.rule };

  const { defaultLevel } = policy;
  if (from === "adaptive" && defaultLevel && defaultLevel !== "off" && spec.has("remap.adaptive-default")) {
    return { from, to: defaultLevel, rule: "remap.adaptive-default" };
  }
  const highestFirst = policy.levels.filter(({ id }) => id !== "off").sort((a, b) => b.rank - a.rank);
  if (highestFirst.length === 0) return { from, to: "off", rule: "remap.by-rank" };

  const below = highestFirst.find(({ rank }) => rank <= RANKS[from]);
  if (below) return { from, to: below.id, rule: rankRule(from, below.id, below === highestFirst[0]) };
  return spec.has("remap.floor-lowest")
    ? { from, to: highestFirst.at(-1)!.id, rule: "remap.floor-lowest" }
    : { from, to: highestFirst[0]!.id, rule: "remap.floor-highest" };
}

/** The level of a model when nothing is set anywhere. */
export function fallbackLevel(policy: Policy, spec: Spec): { level: ThinkingLevel; rule: RuleId } {
  if (policy.defaultLevel) return { level: policy.defaultLevel, rule: policy.defaultRule };
  const level = policy.reasoning ? (remapLevel(policy, "medium", spec)?.to ?? "medium") : "off";
  return { level, rule: "order.fallback" };
}
