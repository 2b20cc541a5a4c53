import { existsSync } from "node:fs";
import { join } from "node:path";
import { listAt, stringAt } from "../../../../src/json.js";
import { readManifest } from "../install/npm.js";
import type { Plugin } from "../install/plugin.js";
import type { Release } from "../install/release.js";
import { keyEnvironment } from "./credentials.js";

const CATALOG = "scripts/lib/official-external-provider-catalog.json";

/**
 * The official plugins that share a provider id or a key variable with a loaded one. Unless they are denied, a gateway
 * tries to install them, and does not start when it cannot.
 */
export function officialRivals(release: Release, plugins: Plugin[]): string[] {
  const file = join(release.root, CATALOG);
  if (!existsSync(file)) return [];
  const names = new Set<unknown>([
    ...Object.keys(keyEnvironment(plugins)),
    ...plugins.flatMap(({ providers }) => providers),
  ]);
  return listAt(readManifest(file), ["entries"]).flatMap((entry) => {
    const id = stringAt(entry, ["openclaw", "plugin", "id"]);
    const claims = listAt(entry, ["openclaw", "providers"]).flatMap((provider) => [
      stringAt(provider, ["id"]),
      ...listAt(provider, ["envVars"]),
    ]);
    const isRival = claims.some((name) => names.has(name)) && !plugins.some((plugin) => plugin.id === id);
    return id && isRival ? [id] : [];
  });
}
