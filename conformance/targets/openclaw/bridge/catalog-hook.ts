import { homedir } from "node:os";
import { isObject, objectAt, valueAt, type JsonObject } from "../../../../src/json.js";

export type CatalogHook = "staticCatalog" | "catalog";

/** A provider as its plugin registers it. */
export interface CatalogHooks extends Partial<Record<CatalogHook, { run(context: object): unknown }>> {
  id: string;
}

/** The `models.providers` entries that one of a provider's hooks gives to someone with this key, by provider id. */
export async function runCatalogHook(
  provider: CatalogHooks,
  hook: CatalogHook,
  config: JsonObject,
  apiKey: string,
): Promise<JsonObject> {
  const credential = (): object => ({ apiKey, discoveryApiKey: apiKey, mode: "api_key", source: "env" });
  const result = await provider[hook]?.run({
    config,
    env: process.env,
    agentDir: homedir(),
    resolveProviderApiKey: credential,
    resolveProviderAuth: credential,
  });
  const entry = valueAt(result, ["provider"]);

  return isObject(entry) ? { [provider.id]: entry } : objectAt(result, ["providers"]);
}
