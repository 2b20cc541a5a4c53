import { isObject, listAt, stringAt, withoutUndefined, type JsonObject } from "../../../src/json.js";
import type { ProfileContext } from "../../../src/providers/plugin.js";
import type { Spec } from "../../../src/spec/revisions.js";
import { hasTrait } from "../../../src/spec/traits.js";

/** Where a plugin's rows come from, in the order in which they are believed. The first two are in a user's config. */
export const SOURCES = ["config", "onboarding", "manifest", "staticCatalog", "catalog"] as const;

export type Source = (typeof SOURCES)[number];

export type BySource = Partial<Record<Source, JsonObject>>;

/** What a plugin says about one of its providers. */
export interface Listing {
  provider: string;
  /** Each in `models.providers` form. */
  entries: BySource;
  /** What may have kept it from saying more, as sentences. */
  obstacles: string[];
}

/** One of a plugin's models. */
export interface CatalogModel {
  ref: string;
  provider: string;
  id: string;
  listing: Listing;
  rows: BySource;
  /** The row that users get. Absent for a model that the user named and no source lists. */
  row?: JsonObject;
}

/** For a model that the catalog lacks. Someone who certifies its levels expects it to reason. */
export const ASSUMED_ROW: JsonObject = { reasoning: true };

export function rowsIn(entry: JsonObject | undefined): JsonObject[] {
  return listAt(entry, ["models"]).filter(isObject);
}

/** The source of the row that users get. */
export function sourceOf({ rows }: Pick<CatalogModel, "rows">): Source | undefined {
  return SOURCES.find((source) => rows[source]);
}

export function isInConfig({ rows }: CatalogModel): boolean {
  return Boolean(rows.config ?? rows.onboarding);
}

export function modelOf(listing: Listing, id: string, spec: Spec): CatalogModel {
  const { provider, entries } = listing;
  const rows: BySource = withoutUndefined(
    Object.fromEntries(
      SOURCES.map((source) => [source, rowsIn(entries[source]).find((row) => row.id === id)]),
    ),
  );
  const written = rows.config ?? rows.onboarding;
  const own = rows.manifest ?? rows.staticCatalog ?? rows.catalog;
  const isFilled = written && hasTrait(spec.release, "catalogFillsRows");

  return {
    ref: `${provider}/${id}`,
    provider,
    id,
    listing,
    rows,
    row: isFilled ? { ...own, ...written } : (written ?? own),
  };
}

/** Every model that any source lists. */
export function listedModels(listing: Listing, spec: Spec): CatalogModel[] {
  const rows = SOURCES.flatMap((source) => rowsIn(listing.entries[source]));
  const ids = new Set(rows.flatMap((row) => stringAt(row, ["id"]) || []));

  return [...ids].map((id) => modelOf(listing, id, spec));
}

/** A setting of a provider, such as its `api`, from the most believed source that has it. */
export function providerSetting({ entries }: Listing, key: string): string | undefined {
  return SOURCES.map((source) => stringAt(entries[source], [key])).find((value) => value !== undefined);
}

/** What this host tells a profile hook about the model. */
export function contextOf(
  { provider, id, listing, row = ASSUMED_ROW }: CatalogModel,
  spec: Spec,
): ProfileContext {
  const { api = providerSetting(listing, "api"), reasoning = false, compat, params, thinkingLevelMap } = row;

  return {
    provider,
    modelId: id,
    reasoning,
    ...(spec.has("profile.catalog-facts") && { compat, params }),
    ...(spec.has("profile.level-map") && { api, thinkingLevelMap, agentRuntime: "openclaw" }),
  } as ProfileContext;
}
