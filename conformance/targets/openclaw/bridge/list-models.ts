import type { JsonObject } from "../../../../src/json.js";
import { catalogRows, formatRef } from "../../../../src/models/catalog.js";
import { runCatalogHook, type CatalogHooks } from "./catalog-hook.js";

function refsIn(providers: JsonObject): string[] {
  return catalogRows({ models: { providers } }).map(formatRef);
}

/** A gateway's own `models.list` leaves out the providers that its config does not use, so the hooks are asked. */
export async function listModels(config: JsonObject, pluginIds: string[], apiKey: string): Promise<string[]> {
  const { resolvePluginProviders } = await import("openclaw/plugin-sdk/provider-catalog-runtime");
  const providers: CatalogHooks[] = resolvePluginProviders({
    config,
    env: process.env,
    onlyPluginIds: pluginIds,
  });

  const lists = providers.map(async (provider) => {
    for (const hook of ["staticCatalog", "catalog"] as const) {
      // Live discovery is bound to fail here.
      const refs = await runCatalogHook(provider, hook, config, apiKey).then(refsIn, () => []);
      if (refs.length > 0) return refs;
    }
    return [];
  });
  return (await Promise.all(lists)).flat();
}
