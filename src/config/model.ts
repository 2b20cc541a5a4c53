import { isObject, listAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import { DEFAULTS, type Agent } from "./agents.js";
import type { ModelRef } from "./model-ref.js";

/** What the config says about one model, for one agent. */
export interface Model extends ModelRef {
  ref: string;
  api?: string;
  baseUrl?: string;
  /** Absent when the config has no catalog row for it, so that only its provider knows. */
  reasoning?: boolean;
  compat: JsonObject;
  thinkingLevelMap: JsonObject;
  /** Request params from every layer, merged. */
  params: JsonObject;
  /** The `params` of its entry in the agent's `models` and in the shared one. */
  agentParamsPath?: Path;
  sharedParamsPath: Path;
}

function objectAt(root: unknown, path: Path): JsonObject {
  const value = valueAt(root, path);
  return isObject(value) ? value : {};
}

/** The path of a map's entry, by the exact key or else in any letter case. */
function entryPath(config: JsonObject, map: Path, key: string): Path {
  const entries = objectAt(config, map);
  if (Object.hasOwn(entries, key)) return [...map, key];
  return [...map, Object.keys(entries).find((other) => other.toLowerCase() === key.toLowerCase()) ?? key];
}

export function describeModel(
  config: JsonObject,
  agent: Agent,
  { provider, id }: ModelRef,
  spec: Spec,
): Model {
  const ref = `${provider}/${id}`;
  const providerConfig = valueAt(config, entryPath(config, ["models", "providers"], provider));
  const row = listAt(providerConfig, ["models"]).find(
    (item) => stringAt(item, ["id"])?.toLowerCase() === id.toLowerCase(),
  );
  const reasoning = valueAt(row, ["reasoning"]);
  const sharedParamsPath = [...entryPath(config, [...DEFAULTS, "models"], ref), "params"];
  const agentParamsPath =
    agent.path && spec.has("order.agent-model")
      ? [...entryPath(config, [...agent.path, "models"], ref), "params"]
      : undefined;

  const params: JsonObject = {};
  for (const path of [
    [...DEFAULTS, "params"],
    sharedParamsPath,
    agentParamsPath,
    agent.path && [...agent.path, "params"],
  ]) {
    if (path) Object.assign(params, objectAt(config, path));
  }
  return {
    ref,
    provider,
    id,
    api: stringAt(row, ["api"]) ?? stringAt(providerConfig, ["api"]),
    baseUrl: stringAt(row, ["baseUrl"]) ?? stringAt(providerConfig, ["baseUrl"]),
    reasoning: typeof reasoning === "boolean" ? reasoning : undefined,
    compat: objectAt(row, ["compat"]),
    thinkingLevelMap: objectAt(row, ["thinkingLevelMap"]),
    params,
    agentParamsPath,
    sharedParamsPath,
  };
}
