import { BASE_LEVELS, type ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { isDeepSeekV4 } from "./deepseek.js";
import { genericProfile } from "./custom/menu.js";
import { fields, levels, routeTo, switchType, type Call, type Provider, type WireField } from "./provider.js";

function deepSeekFields(level: ThinkingLevel, spec: Spec): WireField[] {
  if (spec.has("openrouter.deepseek-flat")) {
    const rule = level === "xhigh" ? "openrouter.deepseek-flat" : "openrouter.effort";
    return [
      ...fields("openrouter.effort", { "thinking.type": switchType(level) }),
      ...fields(rule, { reasoning_effort: level === "off" ? undefined : level }),
    ];
  }
  if (level === "off")
    return fields("openrouter.effort", {
      "reasoning.effort": spec.has("openrouter.deepseek-none") ? "none" : undefined,
    });
  return fields("openrouter.deepseek-nested", {
    "reasoning.effort": level === "xhigh" ? "xhigh" : "high",
    reasoning_effort: undefined,
  });
}

function thinkingFields({ model, level, spec }: Call): WireField[] {
  if (/(^|\/)hunter-alpha/i.test(model.id))
    return fields("openrouter.hunter-alpha", { reasoning: undefined });
  if (model.reasoning === false) return fields("compat.not-reasoning", { reasoning: undefined });
  if (isDeepSeekV4(model.id)) return deepSeekFields(level, spec);
  return fields("openrouter.effort", { "reasoning.effort": level === "off" ? "none" : level });
}

export const openrouter: Provider = {
  profile: (model, spec) =>
    isDeepSeekV4(model.id)
      ? {
          rule: "openrouter.effort",
          levels: levels(...BASE_LEVELS, "xhigh"),
          levelRules: { xhigh: "openrouter.deepseek-xhigh" },
          defaultLevel: "high",
        }
      : genericProfile(model, spec),
  route: routeTo("chat-completions", "https://openrouter.ai/api/v1"),
  thinkingFields,
};
