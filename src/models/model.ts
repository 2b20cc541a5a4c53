import { objectAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";
import { PROVIDER_IDS } from "./provider-ids.js";
import { hasTrait } from "../spec/traits.js";
import type { Spec } from "../spec/revisions.js";
import { DEFAULTS, type Agent } from "./agents.js";
import { formatRef, type ModelRef } from "./catalog.js";
import type { ConfigIndex } from "./config-index.js";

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
function reasoningOf(
  row: unknown,
  provider: string,
  baseUrl: string | undefined,
  spec: Spec,
): boolean | undefined {
  const stated = valueAt(row, ["reasoning"]);
  if (typeof stated === "boolean") return stated;

  const hasCatalog = provider !== "ollama" && (baseUrl === undefined || PROVIDER_IDS.includes(provider));
  return hasCatalog && hasTrait(spec.release, "catalogFillsRows") ? undefined : false;
}

export function describeModel(index: ConfigIndex, agent: Agent, name: ModelRef, spec: Spec): Model {
  const { config } = index;
  const { provider, id } = name;
  const ref = formatRef(name);
  const providerPath = index.providerPath(provider);
  const providerConfig = valueAt(config, providerPath);
  const rowPath = index.findRow(name)?.path;
  const row = rowPath && valueAt(config, rowPath);
  const baseUrl = stringAt(row, ["baseUrl"]) ?? stringAt(providerConfig, ["baseUrl"]);
  const sharedParamsPath = index.sharedModels.paramsPath(ref);
  const agentParamsPath = spec.has("order.agent-model") ? index.ownModels(agent)?.paramsPath(ref) : undefined;
  const paramsAt = (path?: Path): JsonObject | undefined => path && objectAt(config, path);

  return {
    ref,
    provider,
    id,
    api: stringAt(row, ["api"]) ?? stringAt(providerConfig, ["api"]),
    baseUrl,
    reasoning: rowPath && reasoningOf(row, provider, baseUrl, spec),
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
