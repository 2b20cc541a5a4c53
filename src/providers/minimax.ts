import { BASE_LEVELS } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { claudeBudget, claudeFields } from "./claude-fields.js";
import { fields, levels, routeTo, type Provider } from "./provider.js";

function isM3(id: string, spec: Spec): boolean {
  return spec.has("minimax.m3") && /^minimax-m3/i.test(id);
}

export const minimax: Provider = {
  profile: ({ id }, spec) =>
    isM3(id, spec)
      ? { rule: "minimax.levels", levels: levels("off", "adaptive"), defaultLevel: "adaptive" }
      : {
          rule: "minimax.levels",
          levels: levels(...BASE_LEVELS),
          defaultLevel: "off",
          defaultRule: "minimax.disabled",
        },
  route: routeTo("anthropic-messages", "https://api.minimax.io/anthropic"),
  thinkingFields(call) {
    const { model, level, spec } = call;
    if (isM3(model.id, spec)) {
      const type = level === "off" ? "disabled" : "adaptive";
      return fields("minimax.levels", { "thinking.type": model.reasoning === false ? undefined : type });
    }
    if (model.rowPath && level !== "off") return claudeFields(call);

    return level === "off"
      ? fields("minimax.disabled", { "thinking.type": "disabled" })
      : fields("minimax.levels", {
          "thinking.type": "enabled",
          "thinking.budget_tokens": claudeBudget(level),
        });
  },
  fastFields: ({ model, fast }) =>
    model.id === "MiniMax-M2.7"
      ? fields("fast.minimax", { model: fast ? `${model.id}-highspeed` : model.id })
      : [],
};
