import type { Spec } from "../spec/revisions.js";
import { BINARY_LEVELS, fields, levels, routeTo, type Provider } from "./provider.js";

/** The rule of a GLM model that has efforts. */
function gradedRule(id: string, spec: Spec): "zai.glm-5-2" | "zai.glm-5-3" | undefined {
  const rule = /^glm-5\.3/i.test(id) ? "zai.glm-5-3" : /^glm-5\.2/i.test(id) ? "zai.glm-5-2" : undefined;
  return rule && spec.has(rule) ? rule : undefined;
}

export const zai: Provider = {
  profile({ id }, spec) {
    const rule = gradedRule(id, spec);
    if (rule === "zai.glm-5-3") {
      const remaps = { off: "low", minimal: "low", medium: "high", xhigh: "max", adaptive: "max" } as const;
      return { rule, levels: levels("low", "high", "max"), defaultLevel: "max", remaps };
    }
    if (!rule)
      return { rule: "zai.binary", levels: BINARY_LEVELS, defaultLevel: "off", defaultRule: "zai.switch" };
    const defaultRule = spec.has("zai.glm-5-2-default") ? "zai.glm-5-2-default" : "zai.switch";
    return { rule, levels: levels("off", "low", "high", "max"), defaultLevel: "off", defaultRule };
  },
  route: routeTo("chat-completions", "https://api.z.ai/api/paas/v4"),
  thinkingFields({ model, level, spec }) {
    const rule = gradedRule(model.id, spec);
    if (rule === "zai.glm-5-3") return fields(rule, { reasoning_effort: level });
    const toggle = fields("zai.switch", { "thinking.type": level === "off" ? "disabled" : undefined });
    if (spec.has("zai.enable-thinking"))
      toggle.push(...fields("zai.enable-thinking", { enable_thinking: level !== "off" }));
    if (!rule || level === "off") return toggle;
    return [...toggle, ...fields(rule, { reasoning_effort: level === "max" ? "max" : "high" })];
  },
};
