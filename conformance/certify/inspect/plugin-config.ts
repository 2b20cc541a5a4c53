import { objectAt, type JsonObject } from "../../../src/json.js";

/**
 * The part of a config that bears on a plugin's requests: its providers, its models' params and its own settings.
 * Channels, hooks, commands and other plugins never reach a gateway.
 */
export function partAbout(config: unknown, pluginId: string, providers: readonly string[]): JsonObject {
  const isOwn = ([name]: [string, unknown]): boolean =>
    providers.includes(name.replace(/\/.*/s, "").toLowerCase());
  const entries = Object.entries(objectAt(config, ["models", "providers"])).filter(isOwn);
  const params = Object.entries(objectAt(config, ["agents", "defaults", "models"]))
    .filter(isOwn)
    .map(([ref, entry]) => [ref, { params: objectAt(entry, ["params"]) }] as const)
    .filter(([, entry]) => Object.keys(entry.params).length > 0);
  const settings = objectAt(config, ["plugins", "entries", pluginId, "config"]);

  return {
    ...(entries.length > 0 && {
      models: {
        providers: Object.fromEntries(entries.map(([id, entry]) => [id.toLowerCase(), plainEntry(entry)])),
      },
    }),
    ...(params.length > 0 && { agents: { defaults: { models: Object.fromEntries(params) } } }),
    ...(Object.keys(settings).length > 0 && { plugins: { entries: { [pluginId]: { config: settings } } } }),
  };
}

/** Less what would start a program, look up a secret or leave by another way than the mocks. */
function plainEntry(entry: unknown): JsonObject {
  const { apiKey: _key, localService: _service, request: _request, headers, ...rest } = objectAt(entry, []);
  const texts = Object.entries(objectAt(headers, [])).filter(([, value]) => typeof value === "string");

  return texts.length > 0 ? { ...rest, headers: Object.fromEntries(texts) } : rest;
}
