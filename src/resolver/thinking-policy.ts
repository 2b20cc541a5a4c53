import type { JsonObject } from "../json.js";
import type { ProviderHooks } from "../providers/plugin.js";
import type { ThinkingLevel } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { createContext } from "./context.js";
import { fallbackLevel } from "./remap.js";

export interface CatalogEntry {
  provider: string;
  id: string;
  api?: string;
  reasoning?: boolean;
  compat?: JsonObject;
  thinkingLevelMap?: JsonObject;
}

export interface ThinkingPolicy {
  levels: { id: ThinkingLevel; label: string }[];
  /** The level when nothing is set. */
  defaultLevel: ThinkingLevel;
}

/**
 * The levels that a model accepts: the same menu that `/think` and the picker use.
 *
 * @example
 * resolveThinkingPolicy({ provider: "deepseek", model: "deepseek-v4-pro" }).defaultLevel; // "high"
 */
export function resolveThinkingPolicy(query: {
  provider: string;
  model: string;
  /** Configured models, so that their `reasoning` and `compat` count. */
  catalog?: readonly CatalogEntry[];
  hooks?: ProviderHooks;
  spec?: Spec;
}): ThinkingPolicy {
  const { provider, model, catalog = [], hooks } = query;
  const rows = catalog.filter((entry) => entry.provider.toLowerCase() === provider.toLowerCase());
  const config = { models: { providers: { [provider]: { models: rows } } } };
  const { policy, spec } = createContext({ spec: query.spec, config, hooks, model: `${provider}/${model}` });
  return {
    levels: policy.levels.map(({ id, label }) => ({ id, label })),
    defaultLevel: fallbackLevel(policy, spec).level,
  };
}
