import { BASE_LEVELS, RANKS } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { BINARY_LEVELS, fields, levels, routeTo, switchType, type Provider } from "./provider.js";

function isK3(id: string, spec: Spec): boolean {
  return spec.has("kimi.k3") && /^k3(-256k)?$/i.test(id);
}

/** Moonshot's coding subscription, which speaks Anthropic's format. */
export const kimiCode: Provider = {
  profile: ({ id }, spec) =>
    isK3(id, spec)
      ? { rule: "kimi.k3", levels: levels(...BASE_LEVELS, "adaptive", "xhigh", "max"), defaultLevel: "high" }
      : { rule: "compat.assumed", levels: BINARY_LEVELS, defaultLevel: "off" },
  route: routeTo("anthropic-messages", "https://api.kimi.com/coding"),
  thinkingFields({ model, level, spec }) {
    if (!isK3(model.id, spec)) return fields("compat.assumed", { "thinking.type": switchType(level) });
    if (level === "off") return fields("kimi.k3", { "thinking.type": "disabled" });
    const effort = RANKS[level] <= RANKS.low ? "low" : RANKS[level] <= RANKS.high ? "high" : "max";
    return fields("kimi.k3", { "thinking.type": "adaptive", "output_config.effort": effort });
  },
};
