import { objectAt, stringAt, valueAt, type JsonObject, type Path } from "../json.js";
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
  /** Even an empty map replaces the one that a Claude model has by its id. */
  hasLevelMap: boolean;
  /** Its row's display name. */
  name?: string;
  /** The most that it can write in one answer. Absent when only its provider knows. */
  maxTokens?: number;
  /** The `params` of its row alone, which are all that a menu sees. */
  rowParams: JsonObject;
  /** Those of its provider, its shared entry and its row, merged. Wire formats read these. */
  ownParams: JsonObject;
  /** Request params from every layer, merged. */
  params: JsonObject;
  /** The `params` of its entry in the agent's `models` and in the shared one. */
  agentParamsPath?: Path;
  sharedParamsPath: Path;
  providerPath: Path;
  /** Its row in `models.providers`. */
  rowPath?: Path;
}

const DEFAULT_MAX_TOKENS = 8192;

/** The providers whose catalogs are in their manifests, with the hosts that those are for. */
const CATALOG_HOSTS = new Map([
  ["anthropic", "api.anthropic.com"],
  ["deepseek", "api.deepseek.com"],
  ["google", "generativelanguage.googleapis.com"],
  ["moonshot", "api.moonshot.ai"],
  ["ollama-cloud", "ollama.com"],
  ["openai", "api.openai.com"],
  ["zai", "api.z.ai"],
]);

/** On another host, only a model that has the name of one of the provider's own can be in its catalog. */
const OWN_MODEL = /^(?:anthropic\/claude-|deepseek\/deepseek-|google\/gemini-|ollama-cloud\/|openai\/gpt-5)/;

/** From 2026.8, what a row leaves out is taken from the provider's own catalog. */
function isFilledByCatalog(name: ModelRef, baseUrl: string | undefined, spec: Spec): boolean {
  if (name.provider === "google" && !hasTrait(spec.release, "googleHasCatalog")) return false;

  const ownHost = CATALOG_HOSTS.get(name.provider);
  const isOnOwnHost =
    baseUrl === undefined ? name.provider !== "ollama" : ownHost && ownHost === URL.parse(baseUrl)?.hostname;

  return (isOnOwnHost || OWN_MODEL.test(formatRef(name))) && hasTrait(spec.release, "catalogFillsRows");
}

function numberAt(root: unknown, key: string): number | undefined {
  const value = valueAt(root, [key]);

  return typeof value === "number" ? value : undefined;
}

/** A row that leaves out `reasoning` means false. */
function limitsOf(
  row: unknown,
  providerTokens: number | undefined,
  isFilled: boolean,
): Pick<Model, "reasoning" | "maxTokens"> {
  const reasoning = valueAt(row, ["reasoning"]);
  const fallbackTokens = isFilled ? undefined : (providerTokens ?? DEFAULT_MAX_TOKENS);
  const maxTokens = numberAt(row, "maxTokens") ?? fallbackTokens;

  return {
    reasoning: typeof reasoning === "boolean" ? reasoning : isFilled ? undefined : false,
    maxTokens: maxTokens && Math.min(maxTokens, numberAt(row, "contextWindow") ?? Infinity),
  };
}

/** A row's own route comes first, but Ollama's transport prefers its provider's host. */
function routeOf(row: unknown, providerConfig: unknown): Pick<Model, "api" | "baseUrl"> {
  const api = stringAt(row, ["api"]) ?? stringAt(providerConfig, ["api"]);
  const [own, shared] = [stringAt(row, ["baseUrl"]), stringAt(providerConfig, ["baseUrl"])];

  return { api, baseUrl: api === "ollama" ? (shared ?? own) : (own ?? shared) };
}

/** For a config that names none. Undefined leaves it to the provider's rules. */
function defaultApi(provider: string, { release }: Spec): string | undefined {
  return provider === "ollama-cloud" && hasTrait(release, "ollamaCloudIsNative") ? "ollama" : undefined;
}

/** `mayBeInCatalog` is false for a model that the provider's own catalog is known not to have. */
export function describeModel(
  index: ConfigIndex,
  agent: Agent,
  name: ModelRef,
  spec: Spec,
  mayBeInCatalog = true,
): Model {
  const { config } = index;
  const { provider, id } = name;
  const ref = formatRef(name);
  const providerPath = index.providerPath(provider);
  const providerConfig = valueAt(config, providerPath);
  const rowPath = index.findRow(name)?.path;
  const row = rowPath && valueAt(config, rowPath);
  const { api = defaultApi(provider, spec), baseUrl } = routeOf(row, providerConfig);
  const sharedParamsPath = index.sharedModels.paramsPath(ref);
  const agentParamsPath = hasTrait(spec.release, "agentModelParams")
    ? index.ownModels(agent)?.paramsPath(ref)
    : undefined;
  const paramsAt = (path?: Path): JsonObject | undefined => path && objectAt(config, path);
  const isFilled = mayBeInCatalog && isFilledByCatalog(name, baseUrl, spec);
  const providerTokens = hasTrait(spec.release, "providerMaxTokens")
    ? numberAt(providerConfig, "maxTokens")
    : undefined;
  const rowParams = objectAt(row, ["params"]);

  return {
    ref,
    provider,
    id,
    api,
    baseUrl,
    name: stringAt(row, ["name"]),
    ...(rowPath && limitsOf(row, providerTokens, isFilled)),
    compat: objectAt(row, ["compat"]),
    thinkingLevelMap: objectAt(row, ["thinkingLevelMap"]),
    hasLevelMap: valueAt(row, ["thinkingLevelMap"]) !== undefined,
    rowParams,
    ownParams: { ...objectAt(providerConfig, ["params"]), ...paramsAt(sharedParamsPath), ...rowParams },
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
