import { objectAt, type JsonObject } from "../../../src/json.js";
import type { Spec } from "../../../src/spec/revisions.js";
import { hasTrait } from "../../../src/spec/traits.js";
import { merged } from "../../targets/openclaw/gateway/merged.js";
import { ASSUMED_ROW, rowsIn, type CatalogModel } from "./model.js";
import { routeOf } from "./route.js";

/** The keys of a catalog row that a config may have too, and that bear on the request. */
const ROW_KEYS = ["reasoning", "contextWindow", "maxTokens", "compat", "thinkingLevelMap", "params"];

/** The levels that the host's clamp lets through only if the row names them. */
export const CLAMPED_LEVELS: readonly string[] = ["xhigh", "max"];

export function takesLevelMap(spec: Spec): boolean {
  return hasTrait(spec.release, "rowLevelMap");
}

function declaredRow({ id, row = ASSUMED_ROW }: CatalogModel, spec: Spec): JsonObject {
  const facts = Object.entries(row).filter(
    ([key]) => ROW_KEYS.includes(key) && (key !== "thinkingLevelMap" || takesLevelMap(spec)),
  );
  return { id, ...Object.fromEntries(facts) };
}

/** The config with this row for the model. A model whose route is not known stays out. */
function withRow(config: JsonObject, model: CatalogModel, row: JsonObject): JsonObject {
  const route = routeOf(model);
  if (!route) return config;

  const entry = { ...route, ...objectAt(config, ["models", "providers", model.provider]) };
  const ownRoute = Object.entries(route).filter(([key, value]) => entry[key as keyof typeof route] !== value);
  const others = rowsIn(entry).filter(({ id }) => id !== model.id);
  const models = [...others, { ...row, ...Object.fromEntries(ownRoute) }];

  return merged(config, { models: { providers: { [model.provider]: { ...entry, models } } } });
}

/** A config that also declares these models, as a user would. */
export function declaring(config: JsonObject, models: readonly CatalogModel[], spec: Spec): JsonObject {
  return models.reduce((all, model) => withRow(all, model, declaredRow(model, spec)), config);
}

/** A config in which each of these models has the entries that the host's clamp looks for. */
export function lifting(config: JsonObject, models: readonly CatalogModel[], spec: Spec): JsonObject {
  const passing = Object.fromEntries(CLAMPED_LEVELS.map((level) => [level, level]));

  return models.reduce((all, model) => {
    const thinkingLevelMap = { ...passing, ...objectAt(model.row, ["thinkingLevelMap"]) };
    return withRow(all, model, { ...declaredRow(model, spec), thinkingLevelMap });
  }, config);
}
