import type { Model } from "../models/model.js";
import { listAt } from "../json.js";
import { BASE_LEVELS, type ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import {
  fields,
  levels,
  switchType,
  type Call,
  type Provider,
  type RuledProfile,
  type WireField,
} from "./provider.js";

function declaredEfforts(model: Model): unknown[] {
  return listAt(model.compat, ["supportedReasoningEfforts"]);
}

/** The base levels, and the higher ones that the model's catalog row opts into. */
export function genericProfile(model: Model, spec: Spec): RuledProfile {
  const optional: ThinkingLevel[] = spec.has("compat.advanced") ? ["xhigh", "adaptive", "max"] : ["xhigh"];
  const extra = optional.filter((level) => declaredEfforts(model).includes(level));
  if (extra.includes("max")) extra.push("ultra");
  return {
    rule: model.reasoning === undefined ? "compat.assumed" : "compat.effort",
    levels: levels(...BASE_LEVELS, ...extra),
    levelRules: Object.fromEntries(
      extra.map((level) => [level, level === "xhigh" ? "compat.xhigh" : "compat.advanced"]),
    ),
  };
}

/** The switch that each `compat.thinkingFormat` uses instead of an effort. */
const SWITCHES: Record<string, (level: ThinkingLevel) => Record<string, unknown>> = {
  qwen: (level) => ({ enable_thinking: level !== "off" }),
  "qwen-chat-template": (level) => ({ "chat_template_kwargs.enable_thinking": level !== "off" }),
  together: (level) => ({ "reasoning.enabled": level !== "off" }),
  openrouter: (level) => ({ "reasoning.effort": level === "off" ? "none" : level }),
  deepseek: (level) => ({ "thinking.type": switchType(level) }),
};

function thinkingFields({ model, level, spec }: Call): WireField[] {
  const path = model.api === "openai-responses" ? "reasoning.effort" : "reasoning_effort";
  if (model.reasoning === false) return fields("compat.not-reasoning", { [path]: undefined });
  const format = String(model.compat.thinkingFormat);
  if (Object.hasOwn(SWITCHES, format)) return fields("compat.thinking-format", SWITCHES[format]!(level));

  const declared = declaredEfforts(model);
  const takesEffort =
    model.compat.supportsReasoningEffort ??
    (declared.length > 0 || model.api !== "openai-completions" || !spec.has("compat.no-effort"));
  if (!takesEffort) return fields("compat.no-effort", { [path]: undefined });
  const wanted = level === "off" ? "none" : level === "ultra" ? "max" : level;
  const isKnown = declared.length === 0 || declared.includes(wanted);
  const fallback = level === "off" ? undefined : declared.find((effort) => effort !== "none");
  const rule =
    level === "xhigh" && declared.includes(level)
      ? "compat.xhigh"
      : model.reasoning
        ? "compat.effort"
        : "compat.assumed";
  return fields(rule, { [path]: isKnown ? wanted : fallback });
}

/** A custom OpenAI-compatible provider, or one that no rule covers. */
export const generic: Provider = {
  profile: genericProfile,
  route: ({ api, baseUrl, provider }) => ({
    format: api === "openai-responses" ? "openai-responses" : "chat-completions",
    baseUrl: baseUrl ?? `https://${encodeURIComponent(provider).replaceAll("%", "")}.invalid/v1`,
  }),
  thinkingFields,
};
