import { BASE_LEVELS } from "../spec/levels.js";
import { isDeepSeekV4 } from "./deepseek.js";
import { genericProfile } from "./generic.js";
import { fields, levels, routeTo, type Call, type Provider, type WireField } from "./provider.js";

function thinkingFields({ model, level, spec }: Call): WireField[] {
  if (/(^|\/)hunter-alpha/i.test(model.id))
    return fields("openrouter.hunter-alpha", { reasoning: undefined });
  if (model.reasoning === false) return fields("compat.not-reasoning", { reasoning: undefined });
  if (level === "off") return fields("openrouter.effort", { "reasoning.effort": "none" });
  if (!isDeepSeekV4(model.id)) return fields("openrouter.effort", { "reasoning.effort": level });
  return spec.has("openrouter.deepseek-nested")
    ? fields("openrouter.deepseek-nested", {
        "reasoning.effort": level === "xhigh" ? "xhigh" : "high",
        reasoning_effort: undefined,
      })
    : fields(level === "xhigh" ? "openrouter.deepseek-flat" : "openrouter.effort", {
        reasoning_effort: level,
      });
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
