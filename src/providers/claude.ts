import { BASE_LEVELS } from "../spec/levels.js";
import { specFor, type Spec } from "../spec/revisions.js";
import { hasTrait } from "../spec/traits.js";
import { claudeFamily, type ClaudeFamily } from "./claude-family.js";
import { levels, type RuledProfile, type ThinkingProfile } from "./provider.js";

const EVERY_LEVEL = levels(...BASE_LEVELS, "xhigh", "adaptive", "max");
const EFFORT_RULES = { adaptive: "claude.adaptive", xhigh: "claude.xhigh", max: "claude.max" } as const;

function alwaysThinkingProfile(family: ClaudeFamily, spec: Spec): RuledProfile {
  const rule = "claude.generation-5";
  if (!spec.has(rule))
    return {
      rule: "claude.always-thinks",
      levels: EVERY_LEVEL,
      defaultLevel: "high",
      overridesCatalog: true,
    };

  const mediumRule = family === "fable" ? "claude.fable-default" : "claude.opus-5-5-default";
  const isMedium = family !== "mythos" && spec.has(mediumRule);
  return {
    rule,
    levels: hasTrait(spec.release, "fixedClaudeEfforts")
      ? levels("low", "medium", "high", "xhigh", "max")
      : EVERY_LEVEL.filter(({ id }) => id !== "off"),
    defaultLevel: isMedium ? "medium" : "high",
    defaultRule: isMedium ? mediumRule : rule,
    overridesCatalog: true,
  };
}

function adaptiveProfile(spec: Spec): RuledProfile {
  const hasMax = spec.has("claude.4-6-max");

  return {
    rule: "claude.levels",
    levels: levels(...BASE_LEVELS, "adaptive", ...(hasMax ? (["max"] as const) : [])),
    levelRules: { adaptive: "claude.adaptive", ...(hasMax && { max: "claude.4-6-max" }) },
    defaultLevel: "adaptive",
    defaultRule: "claude.4-6-default",
  };
}

export function claudeProfile(modelId: string, spec: Spec): RuledProfile {
  const family = claudeFamily(modelId, spec);
  const rule = spec.has("claude.generation-5") ? "claude.generation-5" : "claude.levels";

  switch (family) {
    case "opus-5-5":
    case "fable":
    case "mythos":
      return alwaysThinkingProfile(family, spec);
    case "opus-5":
      return { rule, levels: EVERY_LEVEL, defaultLevel: "high", levelRules: EFFORT_RULES };
    case "sonnet-5":
      return { rule, levels: EVERY_LEVEL, defaultLevel: "high" };
    case "opus-4-7":
      return {
        rule: "claude.levels",
        levels: EVERY_LEVEL,
        levelRules: EFFORT_RULES,
        defaultLevel: "off",
        defaultRule: "claude.opus-default",
      };
    case "mythos-preview":
      if (!spec.has("claude.generation-5")) return adaptiveProfile(spec);
      return {
        rule,
        levels: levels(...BASE_LEVELS.slice(1), "adaptive"),
        defaultLevel: "adaptive",
        overridesCatalog: true,
      };
    case "4-6":
      return adaptiveProfile(spec);
    case undefined:
      return { rule: "claude.levels", levels: levels(...BASE_LEVELS) };
  }
}

/** The profile that every route to a Claude model shares. */
export function resolveClaudeThinkingProfile(modelId: string, spec: Spec = specFor()): ThinkingProfile {
  const { levels: offered, defaultLevel } = claudeProfile(modelId, spec);
  return { levels: offered, ...(defaultLevel && { defaultLevel }) };
}
