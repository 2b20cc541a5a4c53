import { objectAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";
import { PROVIDER_IDS } from "./provider-ids.js";
import { isModern } from "../spec/releases.js";
import type { Spec } from "../spec/revisions.js";
import { DEFAULTS, type Agent } from "./agents.js";
import { entryPath, findRow, formatRef, PROVIDERS, type ModelRef } from "./catalog.js";

/** What the config says about one model, for one agent. */
export interface Model extends ModelRef {
  ref: string;
  api?: string;
  baseUrl?: string;
  /** Absent when only its provider knows. */
  reasoning?: boolean;
  compat: JsonObject;
  thinkingLevelMap: JsonObject;
  /** Request params from every layer, merged. */
  params: JsonObject;
  /** The `params` of its entry in the agent's `models` and in the shared one. */
  agentParamsPath?: Path;
  sharedParamsPath: Path;
  providerPath: Path;
  /** Its row in `models.providers`. */
  rowPath?: Path;
}

/**
 * A row that leaves out `reasoning` means false. From 2026.8 the provider's own catalog is asked first,
 * which a custom provider does not have and which lists no local model.
 */
function omittedReasoning(provider: string, baseUrl: string | undefined, spec: Spec): false | undefined {
  const hasCatalog = provider !== "ollama" && (baseUrl === undefined || PROVIDER_IDS.includes(provider));
  return hasCatalog && isModern(spec.release) ? undefined : false;
}

export function describeModel(config: JsonObject, agent: Agent, name: ModelRef, spec: Spec): Model {
  const { provider, id } = name;
  const ref = formatRef(name);
  const providerPath = entryPath(config, PROVIDERS, provider);
  const providerConfig = valueAt(config, providerPath);
  const rowPath = findRow(config, name)?.path;
  const row = rowPath && valueAt(config, rowPath);
  const reasoning = valueAt(row, ["reasoning"]);
  const baseUrl = stringAt(row, ["baseUrl"]) ?? stringAt(providerConfig, ["baseUrl"]);
  const sharedParamsPath = [...entryPath(config, [...DEFAULTS, "models"], ref), "params"];
  const agentParamsPath =
    agent.path && spec.has("order.agent-model")
      ? [...entryPath(config, [...agent.path, "models"], ref), "params"]
      : undefined;
  const paramsAt = (path?: Path): JsonObject | undefined => path && objectAt(config, path);

  return {
    ref,
    provider,
    id,
    api: stringAt(row, ["api"]) ?? stringAt(providerConfig, ["api"]),
    baseUrl,
    reasoning:
      typeof reasoning === "boolean"
        ? reasoning
        : row === undefined
          ? undefined
          : omittedReasoning(provider, baseUrl, spec),
    compat: objectAt(row, ["compat"]),
    thinkingLevelMap: objectAt(row, ["thinkingLevelMap"]),
    params: {
      ...paramsAt([...DEFAULTS, "params"]),
      ...paramsAt(sharedParamsPath),
      ...paramsAt(agentParamsPath),
      ...paramsAt(agent.path && [...agent.path, "params"]),
    },
    agentParamsPath,
    sharedParamsPath,
    providerPath,
    rowPath,
  };
}
