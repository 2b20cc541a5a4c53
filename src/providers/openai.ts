import type { Model } from "../models/model.js";
import { BASE_LEVELS, RANKS, type ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { hasTrait } from "../spec/traits.js";
import { isOpenAiHost } from "./custom/hosts.js";
import { genericProfile } from "./custom/menu.js";
import { openAiFields } from "./generic.js";
import { serviceTierOf } from "./params.js";
import { fields, levels, type Call, type Provider, type RuledProfile, type WireField } from "./provider.js";
import type { Auth } from "../models/auth.js";

/** The efforts that each family's API takes by its vendor's docs, where `off` is the effort `none`. The first match counts. */
const EFFORTS: [RegExp, ThinkingLevel[]][] = [
  [/^gpt-6-astra/, ["low", "medium", "high", "xhigh", "max"]],
  [/^gpt-(6|5\.6)/, ["off", "low", "medium", "high", "xhigh", "max"]],
  [/^gpt-5\.[2-5]-pro/, ["medium", "high", "xhigh"]],
  [/^gpt-5\.[2-5]-codex/, ["low", "medium", "high", "xhigh"]],
  [/^gpt-5\.[2-5]/, ["off", "low", "medium", "high", "xhigh"]],
  [/^gpt-5\.1/, ["off", "low", "medium", "high"]],
  [/^gpt-5-pro/, ["high"]],
  [/^gpt-5/, ["minimal", "low", "medium", "high"]],
  [/^o\d/, ["low", "medium", "high"]],
];

const NOT_REASONING = /^gpt-[34]|-chat-latest$/;

/** For the models that offer `ultra`. */
function defaultOf(id: string, spec: Spec): Pick<RuledProfile, "defaultLevel" | "defaultRule"> {
  if (id.startsWith("gpt-5.6-sol") && spec.has("openai.sol-default"))
    return { defaultLevel: "low", defaultRule: "openai.sol-default" };
  if (id.startsWith("gpt-6-astra") && spec.has("openai.astra-default"))
    return { defaultLevel: "low", defaultRule: "openai.astra-default" };

  return { defaultLevel: "medium" };
}

function effortsOf({ id }: Model): ThinkingLevel[] | undefined {
  return EFFORTS.find(([family]) => family.test(id.toLowerCase()))?.[1];
}

function usesCodex(model: Model, auth: Auth): boolean {
  return model.provider === "openai-codex" || auth === "oauth";
}

function profile(model: Model, spec: Spec): RuledProfile {
  const id = model.id.toLowerCase();
  const efforts = effortsOf(model);
  if (NOT_REASONING.test(id))
    return { rule: "openai.menu", levels: levels(...BASE_LEVELS), reasoning: false };
  if (!efforts) return genericProfile(model, spec);

  // A row can bring back a model that the plugin has dropped, but not its `xhigh`.
  const isDropped =
    model.rowPath && /^gpt-5\.[23](?!.*spark)/.test(id) && hasTrait(spec.release, "droppedGpt52");
  const hasXHigh = efforts.includes("xhigh") && !isDropped;
  const levelRules: RuledProfile["levelRules"] = hasXHigh ? { xhigh: "openai.xhigh" } : {};
  const isGpt6 = id.startsWith("gpt-6") && spec.has("openai.astra");
  const isGpt56 = id.startsWith("gpt-5.6");
  if (isGpt6 || (isGpt56 && spec.has("openai.max"))) levelRules.max = "openai.max";
  if (isGpt6) levelRules.ultra = id.startsWith("gpt-6-astra") ? "openai.astra" : "openai.menu";
  if (isGpt56 && spec.has("openai.ultra")) levelRules.ultra = "openai.ultra";
  const keepsOff = spec.has("openai.astra-off");
  const base = BASE_LEVELS.filter(
    (level) => !isGpt6 || efforts.includes(level) || (level === "off" && keepsOff),
  );
  return {
    rule: "openai.menu",
    levels: levels(...base, ...(Object.keys(levelRules) as ThinkingLevel[])),
    levelRules,
    ...(levelRules.ultra && defaultOf(id, spec)),
  };
}

/** A row that leaves OpenAI's own Responses API is treated as a custom provider's. */
export function isRelayed(model: Model): boolean {
  const isElsewhere = model.baseUrl !== undefined && !isOpenAiHost(model);

  return model.rowPath !== undefined && (isElsewhere || model.api === "openai-completions");
}

function thinkingFields(call: Call): WireField[] {
  const { model, level, auth } = call;
  if (isRelayed(model))
    return openAiFields({ ...call, model: { ...model, api: model.api ?? "openai-responses" } });

  const effort = "reasoning.effort";
  if (NOT_REASONING.test(model.id)) return fields("compat.not-reasoning", { [effort]: undefined });
  const efforts = effortsOf(model) ?? BASE_LEVELS.filter((other) => other !== "off");
  if (level === "off") {
    return efforts.includes("off") && !usesCodex(model, auth)
      ? fields("openai.off-none", { [effort]: "none" })
      : fields("openai.off-omitted", { [effort]: undefined });
  }
  if (level === "ultra")
    return fields(/astra/i.test(model.id) ? "openai.astra" : "openai.ultra", { [effort]: "max" });
  if (efforts.includes(level)) return fields("openai.effort", { [effort]: level });
  const nearest = efforts.find((other) => RANKS[other] > RANKS[level]) ?? efforts.at(-1);
  return fields("openai.nearest-effort", { [effort]: nearest });
}

/** OpenAI's Responses API, with an API key or through the Codex subscription route. */
export const openai: Provider = {
  profile,
  route: (model, auth) => ({
    format: model.api === "openai-completions" ? "chat-completions" : "openai-responses",
    baseUrl:
      model.baseUrl ??
      (usesCodex(model, auth) ? "https://chatgpt.com/backend-api/codex" : "https://api.openai.com/v1"),
  }),
  thinkingFields,
  fastFields({ model, auth, fast, spec }) {
    const explicitTier = serviceTierOf(model.params);
    if (typeof explicitTier === "string" && (!fast || spec.has("fast.openai-explicit")))
      return fields("fast.openai-explicit", { service_tier: explicitTier });
    if (model.baseUrl && !/^https:\/\/(api\.openai|chatgpt)\.com(?:\/|$)/.test(model.baseUrl)) return [];
    return fields(usesCodex(model, auth) ? "fast.codex" : "fast.openai", {
      service_tier: fast ? "priority" : undefined,
    });
  },
};
