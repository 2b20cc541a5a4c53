import { DEFAULTS, type Agent } from "../models/agents.js";
import type { Model } from "../models/model.js";
import { CLEAR, meaningOf } from "../directives/vocabulary.js";
import { valueAt, type JsonObject, type Path } from "../json.js";
import { isThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";
import type { Setting } from "../spec/settings.js";
import { hasTrait } from "../spec/traits.js";
import type { Policy } from "./policy.js";
import { fallbackLevel } from "./remap.js";

/** One place that a setting can come from. */
export interface Layer {
  name: string;
  rule: RuleId;
  /** Absent when this layer sets nothing. */
  value?: string;
  /** Where the config has a value for it, even one that sets nothing. */
  path?: Path;
}

export interface LayerSources {
  spec: Spec;
  config: JsonObject;
  agent: Agent;
  model: Model;
  policy: Policy;
}

/** The rules of the two layers that every setting has above its defaults. */
export const TURN_RULES: Record<Setting, { inline: RuleId; session: RuleId }> = {
  thinking: { inline: "order.inline", session: "order.session" },
  fast: { inline: "fast.order.inline", session: "fast.order.session" },
  verbose: { inline: "verbose.order", session: "verbose.order" },
  trace: { inline: "trace.order", session: "trace.order" },
  reasoning: { inline: "reasoning.order", session: "reasoning.order" },
};

/** A stored or configured value as the directive would name it. An unknown one sets nothing. */
export function readValue(setting: Setting, raw: unknown, spec: Spec): string | undefined {
  if (setting === "thinking" && (raw === false || raw === "disabled")) return "off";
  if (setting === "fast" && typeof raw === "boolean") return raw ? "on" : "off";
  const value = typeof raw === "string" ? meaningOf(setting, raw.trim(), spec)?.value : undefined;
  return value === CLEAR ? undefined : value;
}

/** Whether `params.thinking` takes a level written in this way. Older releases take no aliases there. */
export function readsAsParam(raw: unknown, spec: Spec): boolean {
  if (hasTrait(spec.release, "paramsTakeAliases")) return true;

  return isThinkingLevel(raw) || raw === false || raw === "disabled" || raw === "none";
}

function configuredLayers(
  setting: Setting,
  { agent, model, config, spec }: LayerSources,
): (Layer | undefined)[] {
  const { agentParamsPath, sharedParamsPath } = model;
  const hasSnakeCaseOnly = (parent: Path = []): boolean =>
    valueAt(config, [...parent, "fastMode"]) === undefined &&
    valueAt(config, [...parent, "fast_mode"]) !== undefined;
  function place(name: string, rule: RuleId, parent: Path | undefined, key: string): Layer | undefined {
    if (!spec.has(rule)) return undefined;
    const raw = parent && valueAt(valueAt(config, parent), [key]);
    const path = parent && raw !== undefined ? [...parent, key] : undefined;
    const isRead = key !== "thinking" || readsAsParam(raw, spec);
    return { name, rule, path, value: path && isRead ? readValue(setting, raw, spec) : undefined };
  }
  switch (setting) {
    case "thinking":
      return [
        place("agent default", "order.agent", agent.path, "thinkingDefault"),
        place("agent model default", "order.agent-model", agentParamsPath, "thinking"),
        place("model default", "order.model", sharedParamsPath, "thinking"),
        place("model default", "order.model-undocumented", sharedParamsPath, "thinking"),
        place("global default", "order.global", DEFAULTS, "thinkingDefault"),
        place("model default", "order.model-last", sharedParamsPath, "thinking"),
      ];
    case "fast":
      return [
        place("agent default", "fast.order.agent", agent.path, "fastModeDefault"),
        place("global default", "fast.order.global", DEFAULTS, "fastModeDefault"),
        place(
          "agent model default",
          "fast.order.agent-model",
          agentParamsPath,
          hasSnakeCaseOnly(agentParamsPath) ? "fast_mode" : "fastMode",
        ),
        hasSnakeCaseOnly(sharedParamsPath)
          ? place("model default", "fast.snake-case", sharedParamsPath, "fast_mode")
          : place("model default", "fast.order.model", sharedParamsPath, "fastMode"),
      ];
    case "verbose":
      return [
        place("agent default", "verbose.order", agent.path, "verboseDefault"),
        place("global default", "verbose.order", DEFAULTS, "verboseDefault"),
      ];
    case "reasoning":
      return [
        place("agent default", "reasoning.order", agent.path, "reasoningDefault"),
        place("global default", "reasoning.order.global", DEFAULTS, "reasoningDefault"),
      ];
    case "trace":
      return [];
  }
}

function lastLayer(setting: Setting, { policy, spec }: LayerSources): Layer {
  if (setting !== "thinking") {
    return {
      name: "fallback",
      rule: setting === "fast" ? "fast.order.fallback" : TURN_RULES[setting].session,
      value: "off",
    };
  }
  const { level, rule } = fallbackLevel(policy, spec);
  return { name: policy.defaultLevel ? "provider default" : "fallback", rule, value: level };
}

/** The layers below the session, highest first. The last always has a value. */
export function defaultLayers(setting: Setting, sources: LayerSources): Layer[] {
  const layers = configuredLayers(setting, sources).filter((layer) => layer !== undefined);
  layers.push(lastLayer(setting, sources));
  return layers;
}
