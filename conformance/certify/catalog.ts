import { InputError } from "../../src/errors.js";
import { isObject, listAt, stringAt, type JsonObject } from "../../src/json.js";
import type { ProfileContext } from "../../src/providers/plugin.js";
import { createContext } from "../../src/resolver/context.js";
import type { Spec } from "../../src/spec/revisions.js";
import { matchesGlob } from "../../src/glob.js";

/** One of a plugin's models. */
export interface CatalogModel {
  ref: string;
  provider: string;
  id: string;
  /** Its provider's entry in `models.providers` form. Empty when the plugin gives none. */
  entry: JsonObject;
  /** Absent for a model that the user named and the catalog does not list. */
  row?: JsonObject;
}

/** For a model that the catalog lacks. Someone who certifies its levels expects it to reason. */
const ASSUMED_ROW: JsonObject = { reasoning: true };

const GLOB = /[*?[\]{}]/;

/** The models of `entries`, which maps provider ids to entries. */
function listedModels(entries: Map<string, JsonObject>): CatalogModel[] {
  return [...entries].flatMap(([provider, entry]) =>
    listAt(entry, ["models"])
      .filter(isObject)
      .flatMap((row) => {
        const id = stringAt(row, ["id"]);
        return id ? [{ ref: `${provider}/${id}`, provider, id, entry, row }] : [];
      }),
  );
}

/** What the `-m` patterns select. A name that is no glob need not be in the catalog. */
export function selectModels(entries: Map<string, JsonObject>, patterns: readonly string[]): CatalogModel[] {
  const listed = listedModels(entries);
  const providers = [...entries.keys()];
  if (patterns.length === 0) {
    if (listed.length > 0) return listed;
    throw new InputError(
      `The plugin lists no model while offline. Name one, as in -m ${providers[0]}/MODEL.`,
    );
  }
  const selected = patterns.flatMap((pattern) => {
    const found = listed.filter(({ ref, id }) => [ref, id].some((name) => matchesGlob(name, [pattern])));
    if (found.length > 0) return found;
    if (GLOB.test(pattern) || pattern.trim() === "") {
      const known = listed.map(({ ref }) => ref).join(", ") || "no model";
      throw new InputError(`-m "${pattern}" matches no model. The plugin lists ${known}.`);
    }
    const named = providers.find((provider) => pattern.toLowerCase().startsWith(`${provider}/`));
    const provider = named ?? providers[0]!;
    const id = named ? pattern.slice(named.length + 1) : pattern;
    return [{ ref: `${provider}/${id}`, provider, id, entry: entries.get(provider)! }];
  });
  return [...new Map(selected.map((model) => [model.ref, model])).values()];
}

/** What this host tells a profile hook about the model. */
export function contextOf(
  { provider, id, entry, row = ASSUMED_ROW }: CatalogModel,
  spec: Spec,
): ProfileContext {
  const { api = entry.api, reasoning = false, compat, params, thinkingLevelMap } = row;
  return {
    provider,
    modelId: id,
    reasoning,
    ...(spec.has("profile.catalog-facts") && { compat, params }),
    ...(spec.has("profile.level-map") && { api, thinkingLevelMap, agentRuntime: "openclaw" }),
  } as ProfileContext;
}

/** The keys of a catalog row that a config may have too, and that bear on the request. */
const ROW_KEYS = [
  "api",
  "baseUrl",
  "reasoning",
  "contextWindow",
  "maxTokens",
  "compat",
  "thinkingLevelMap",
  "params",
];

/** The `api` of each wire format that is not the default. */
const APIS: Record<string, string> = {
  "anthropic-messages": "anthropic-messages",
  "openai-responses": "openai-responses",
  gemini: "google-generative-ai",
  ollama: "ollama",
};

/** Whether a row in this host's config may have a `thinkingLevelMap`. */
export function takesLevelMap(spec: Spec): boolean {
  return spec.revision !== "2026.5";
}

/** A config that declares the model, as onboarding or a user would. */
export function configFor(
  { ref, provider, id, entry, row }: CatalogModel,
  spec: Spec,
  changes: JsonObject = {},
): JsonObject {
  const usual = createContext({ model: ref });
  const route = usual.provider.route(usual.model, "api-key");
  const facts = Object.entries(row ?? ASSUMED_ROW).filter(
    ([key]) => ROW_KEYS.includes(key) && (key !== "thinkingLevelMap" || takesLevelMap(spec)),
  );
  const declared = {
    baseUrl: entry.baseUrl ?? route.baseUrl,
    api: entry.api ?? APIS[route.format] ?? "openai-completions",
    models: [{ id, ...Object.fromEntries(facts), ...changes }],
  };
  return { models: { providers: { [provider]: declared } } };
}
