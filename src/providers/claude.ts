import { BASE_LEVELS, type ThinkingLevel } from "../spec/levels.js";
import { specFor, type Spec } from "../spec/revisions.js";
import {
  fields,
  levels,
  type Call,
  type RuledProfile,
  type ThinkingProfile,
  type WireField,
} from "./provider.js";

/** `opus-4-7` for any spelling of that model's id, such as Bedrock's or a dated one. */
export function claudeName(modelId: string): string {
  const [, family, major, minor] = /claude-([a-z]+)-(\d)(?:[-.](\d)(?!\d))?/i.exec(modelId) ?? [];
  return [family?.toLowerCase(), major, minor].filter(Boolean).join("-");
}

const EVERY_LEVEL = levels(...BASE_LEVELS, "xhigh", "adaptive", "max");
const EFFORT_RULES = { adaptive: "claude.adaptive", xhigh: "claude.xhigh", max: "claude.max" } as const;

export function claudeProfile(modelId: string, spec: Spec): RuledProfile {
  const name = claudeName(modelId);
  if (spec.has("claude.generation-5")) {
    const rule = "claude.generation-5";
    if (/^(fable-5|mythos-5|opus-5-5)/.test(name)) {
      const mediumRule = name.startsWith("fable") ? "claude.fable-default" : "claude.opus-5-5-default";
      const isMedium = !name.startsWith("mythos") && spec.has(mediumRule);
      return {
        rule,
        levels: levels("low", "medium", "high", "xhigh", "max"),
        defaultLevel: isMedium ? "medium" : "high",
        defaultRule: isMedium ? mediumRule : rule,
        overridesCatalog: true,
      };
    }
    if (name === "opus-5")
      return { rule, levels: EVERY_LEVEL, defaultLevel: "high", levelRules: EFFORT_RULES };
    if (name === "sonnet-5") return { rule, levels: EVERY_LEVEL, defaultLevel: "high" };
  }
  if (name.startsWith("fable-5") && spec.has("claude.always-thinks")) {
    return {
      rule: "claude.always-thinks",
      levels: EVERY_LEVEL,
      defaultLevel: "high",
      overridesCatalog: true,
    };
  }
  if (name === "opus-4-7" || (name === "opus-4-8" && spec.has("claude.opus-4-8"))) {
    return {
      rule: "claude.levels",
      levels: EVERY_LEVEL,
      levelRules: EFFORT_RULES,
      defaultLevel: "off",
      defaultRule: "claude.opus-default",
    };
  }
  if (name.endsWith("-4-6")) {
    const hasMax = spec.has("claude.4-6-max");
    return {
      rule: "claude.levels",
      levels: levels(...BASE_LEVELS, "adaptive", ...(hasMax ? (["max"] as const) : [])),
      levelRules: { adaptive: "claude.adaptive", ...(hasMax && { max: "claude.4-6-max" }) },
      defaultLevel: "adaptive",
      defaultRule: "claude.4-6-default",
    };
  }
  return { rule: "claude.levels", levels: levels(...BASE_LEVELS) };
}

/** The profile that every route to a Claude model shares. */
export function resolveClaudeThinkingProfile(modelId: string, spec: Spec = specFor()): ThinkingProfile {
  const { levels: offered, defaultLevel } = claudeProfile(modelId, spec);
  return { levels: offered, ...(defaultLevel && { defaultLevel }) };
}

const BUDGETS: Partial<Record<ThinkingLevel, number>> = {
  off: 0,
  minimal: 1024,
  low: 2048,
  medium: 8192,
  high: 16384,
  xhigh: 16384,
};

/** The token budget of a level, for models that take one. */
export function claudeBudget(level: ThinkingLevel): number {
  return BUDGETS[level] ?? 32768;
}

/** Claude's thinking fields, as the Messages API names them. */
export function claudeFields({ model, level, spec }: Call): WireField[] {
  const profile = claudeProfile(model.id, spec);
  if (model.reasoning === false && !profile.overridesCatalog)
    return fields("compat.not-reasoning", { thinking: undefined });
  if (level === "off") {
    return profile.overridesCatalog
      ? fields("claude.always-thinks", { "thinking.type": "adaptive", "output_config.effort": "low" })
      : fields("claude.off", { "thinking.type": "disabled", "output_config.effort": undefined });
  }
  if (!profile.levels.some(({ id }) => id === "adaptive" || id === "max")) {
    return fields("claude.levels", {
      "thinking.type": "enabled",
      "thinking.budget_tokens": claudeBudget(level),
    });
  }
  const rule = profile.levelRules?.[level] ?? "claude.levels";
  if (level === "adaptive") {
    const effort = spec.has("claude.adaptive-high") ? "high" : "medium";
    return [
      ...fields(rule, { "thinking.type": "adaptive" }),
      ...fields(`claude.adaptive-${effort}`, { "output_config.effort": effort }),
    ];
  }
  return fields(rule, {
    "thinking.type": "adaptive",
    "output_config.effort": level === "minimal" ? "low" : level,
  });
}
