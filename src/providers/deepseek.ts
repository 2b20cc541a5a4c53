import { BASE_LEVELS } from "../spec/levels.js";
import { generic } from "./generic.js";
import { fields, levels, routeTo, switchType, type Provider } from "./provider.js";

export function isDeepSeekV4(modelId: string): boolean {
  return /(^|\/)deepseek-v4/i.test(modelId);
}

export const deepseek: Provider = {
  profile: (model, spec) =>
    isDeepSeekV4(model.id)
      ? {
          rule: "deepseek.switch",
          levels: levels(...BASE_LEVELS, "xhigh", "max"),
          levelRules: { minimal: "deepseek.high", xhigh: "deepseek.max", max: "deepseek.max" },
          defaultLevel: "high",
        }
      : generic.profile(model, spec),
  route: routeTo("chat-completions", "https://api.deepseek.com"),
  thinkingFields(call) {
    const { model, level } = call;
    if (!isDeepSeekV4(model.id)) return generic.thinkingFields(call);
    const toggle = fields("deepseek.switch", { "thinking.type": switchType(level) });
    if (level === "off") return [...toggle, ...fields("deepseek.switch", { reasoning_effort: undefined })];
    return level === "xhigh" || level === "max"
      ? [...toggle, ...fields("deepseek.max", { reasoning_effort: "max" })]
      : [...toggle, ...fields("deepseek.high", { reasoning_effort: "high" })];
  },
};
