import { isObject, listAt, stringAt, valueAt, withoutUndefined } from "../../src/json.js";
import { catalogRows, formatRef } from "../../src/models/catalog.js";
import type { ProviderFacts, RetiredModel } from "../../src/releases/recordings/recording.js";
import { hasTrait } from "../../src/spec/traits.js";
import type { Plugin } from "../targets/openclaw/install/plugin.js";

export function retiredModels({ manifest }: Plugin, provider: string): RetiredModel[] {
  return listAt(manifest, ["modelCatalog", "suppressions"])
    .filter((entry) => stringAt(entry, ["provider"]) === provider)
    .map((entry) => {
      const when = valueAt(entry, ["when"]);
      return withoutUndefined({
        id: stringAt(entry, ["model"]) ?? "",
        replacedBy: stringAt(entry, ["retirement", "replacedBy"]),
        when: isObject(when) ? when : undefined,
      });
    });
}

function catalogIn({ manifest }: Plugin, provider: string): ProviderFacts["catalog"] {
  const rows = listAt(manifest, ["modelCatalog", "providers", provider, "models"]);
  const entries = rows.map(
    (row) => [stringAt(row, ["id"]) ?? "", valueAt(row, ["reasoning"]) === true] as const,
  );

  return rows.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function factsIn(plugin: Plugin, provider: string, release: string): ProviderFacts {
  const normalization = valueAt(plugin.manifest, ["modelIdNormalization", "providers", provider]);
  const retired = retiredModels(plugin, provider);

  return withoutUndefined({
    recordedWith: plugin.bundled ? undefined : plugin.label,
    normalization: isObject(normalization) ? normalization : undefined,
    retired: retired.length > 0 ? retired : undefined,
    catalog: hasTrait(release, "catalogFillsRows") ? catalogIn(plugin, provider) : undefined,
  });
}

/** The `provider/model` of each row in a plugin's manifest. */
export function modelsInManifest({ manifest }: Plugin): string[] {
  return catalogRows({ models: manifest.modelCatalog }).map(formatRef);
}
