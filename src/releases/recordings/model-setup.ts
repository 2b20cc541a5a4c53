import { isObject, objectAt, valueAt, type JsonObject } from "../../json.js";
import type { Model } from "../../models/model.js";
import { extraBodyOf, PINNABLE, READS_THINKING } from "../../providers/params.js";

/** All in a config that can change a model's route, menu, default or fields. Each part is absent when it is empty. */
export interface ModelSetup {
  /** `models.mode`, where it hides the providers' own catalogs. */
  mode?: "replace";
  provider?: JsonObject;
  row?: JsonObject;
  params?: JsonObject;
}

export const PROVIDER_KEYS = ["api", "baseUrl", "contextWindow", "maxTokens"];
export const ROW_KEYS = [...PROVIDER_KEYS, "id", "reasoning", "compat", "thinkingLevelMap"];

/** The params that bear on thinking or speed fields. Those that only choose a level or fast mode are layers. */
export const REQUEST_PARAMS = [
  "canonicalModelId",
  "chat_template_kwargs",
  "chatTemplateKwargs",
  "max_completion_tokens",
  "max_tokens",
  "maxTokens",
  "service_tier",
  "serviceTier",
  "think",
];

function nonEmpty(values: JsonObject): JsonObject | undefined {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function pick(source: unknown, keys: readonly string[]): JsonObject {
  return Object.fromEntries(keys.map((key) => [key, valueAt(source, [key])]));
}

function requestParams(params: JsonObject, readsThinking: boolean): JsonObject | undefined {
  return nonEmpty({
    ...pick(
      params,
      readsThinking || isObject(params.thinking) ? [...REQUEST_PARAMS, "thinking"] : REQUEST_PARAMS,
    ),
    extra_body: nonEmpty(pick(extraBodyOf(params), PINNABLE)),
  });
}

function entrySettings(entry: JsonObject, keys: readonly string[]): JsonObject | undefined {
  return nonEmpty({ ...pick(entry, keys), params: requestParams(objectAt(entry, ["params"]), true) });
}

/** It is built from named keys, so no credential, header or command of the user's is ever in it. */
export function setupOf(config: JsonObject, model: Model): ModelSetup {
  const setup = nonEmpty({
    mode: valueAt(config, ["models", "mode"]) === "replace" ? "replace" : undefined,
    provider: entrySettings(objectAt(config, model.providerPath), PROVIDER_KEYS),
    row: model.rowPath && entrySettings(objectAt(config, model.rowPath), ROW_KEYS),
    params: requestParams(model.params, READS_THINKING.test(model.provider)),
  });
  return setup ?? {};
}
