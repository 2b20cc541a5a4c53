import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listAt, stringAt } from "../../../../src/json.js";
import { readManifest } from "../install/npm.js";
import type { Plugin } from "../install/plugin.js";
import type { Release } from "../install/release.js";
import { keyEnvironment } from "./credentials.js";
import { configFile } from "./environment.js";

const CATALOG = "scripts/lib/official-external-provider-catalog.json";

/** By file. Every skipped case asks again, and the file is large. */
const catalogs = new Map<string, unknown[]>();

function officialPlugins({ root }: Pick<Release, "root">): unknown[] {
  const file = join(root, CATALOG);
  if (!existsSync(file)) return [];
  return catalogs.getOrInsertComputed(file, () => listAt(readManifest(file), ["entries"]));
}

/** The npm name of the plugin that a release recommends, by provider id. */
export function officialPackages(release: Pick<Release, "root">): Map<string, string> {
  const pairs = officialPlugins(release).flatMap((plugin) =>
    listAt(plugin, ["openclaw", "providers"]).flatMap((provider) => {
      const [id, name] = [stringAt(provider, ["id"]), stringAt(plugin, ["name"])];
      return id && name ? [[id, name] as const] : [];
    }),
  );
  return new Map(pairs);
}

export function officialPackageFor(release: Pick<Release, "root">, provider: string): string | undefined {
  return officialPackages(release).get(provider);
}

/**
 * The official plugins that share a provider id or a key variable with a loaded one. Unless they are denied, a gateway
 * tries to install them, and does not start when it cannot.
 */
export function officialRivals(release: Release, plugins: Plugin[]): string[] {
  const names = new Set<unknown>([
    ...Object.keys(keyEnvironment(plugins)),
    ...plugins.flatMap(({ providers }) => providers),
  ]);
  return officialPlugins(release).flatMap((entry) => {
    const id = stringAt(entry, ["openclaw", "plugin", "id"]);
    const claims = listAt(entry, ["openclaw", "providers"]).flatMap((provider) => [
      stringAt(provider, ["id"]),
      ...listAt(provider, ["envVars"]),
    ]);
    const isRival = claims.some((name) => names.has(name)) && !plugins.some((plugin) => plugin.id === id);
    return id && isRival ? [id] : [];
  });
}

/** Puts the added plugins on record, as `openclaw plugins install --link` would. */
export function writeInstallRecords(home: string, plugins: Plugin[]): void {
  const added = plugins.filter(({ bundled }) => !bundled);
  if (added.length === 0) return;

  const records = added.map(
    ({ id, root }) => [id, { source: "path", sourcePath: root, installPath: root }] as const,
  );
  const folder = join(dirname(configFile(home)), "plugins");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "installs.json"),
    JSON.stringify({ installRecords: Object.fromEntries(records) }),
  );
}
