import type { Model } from "../models/model.js";
import { BASE_LEVELS, type ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { hasTrait } from "../spec/traits.js";
import { chatFields } from "./custom/chat.js";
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

const listsEfforts = ({ compat }: Model): boolean =>
  compat.supportedReasoningEfforts !== undefined || compat.supportsReasoningEffort === false;

const isHunterAlpha = ({ id }: Model): boolean => /(^|\/)hunter-alpha/i.test(id);

/** Whether the plugin leaves a row's effort to the chat format, which fits it to what the row lists. */
export function isOrdinaryRow(model: Model, { release }: Spec): boolean {
  const isSpecial = isHunterAlpha(model) || isDeepSeekV4(model.id);

  return model.rowPath !== undefined && !isSpecial && hasTrait(release, "openRouterKeepsEffort");
}

function thinkingFields(call: Call): WireField[] {
  const { model, level, spec } = call;
  if (spec.isAsReleased && isOrdinaryRow(model, spec)) return chatFields(call);
  if (isHunterAlpha(model)) return fields("openrouter.hunter-alpha", { reasoning: undefined });

  // The plugin goes by the id, so it also writes `none` for a row that does not reason.
  const getsNone = isDeepSeekV4(model.id) && spec.has("openrouter.deepseek-none") && !listsEfforts(model);
  if (model.reasoning === false && !getsNone) return fields("compat.not-reasoning", { reasoning: undefined });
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
