import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../../../../src/errors.js";
import { cachePath } from "../../../../src/cache-path.js";
import { removeFolder } from "./cache.js";
import { fileSizes } from "./contents.js";
import { installedPackage, labelOf } from "./npm.js";

/** One thing in the cache. */
export interface CacheEntry {
  /** What the user calls it, such as `openclaw@2026.9.6`. */
  name: string;
  folders: string[];
}

/** Installs in progress, and their locks, are not entries. */
function foldersIn(kind: string): string[] {
  const parent = cachePath(kind);
  return (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => !/\.(?:partial|lock)$/.test(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => join(parent, name));
}

export function cachedPlugins(): CacheEntry[] {
  return foldersIn("plugins").map((folder) => ({ name: pluginName(folder), folders: [folder] }));
}

/** A damaged plugin still has to be listed, so that it can be removed. */
function pluginName(folder: string): string {
  try {
    return labelOf(installedPackage(folder)) ?? basename(folder);
  } catch {
    return basename(folder);
  }
}

export function cacheEntries(): CacheEntry[] {
  const releases = foldersIn("releases").map((folder) => ({
    name: `openclaw@${basename(folder)}`,
    folders: [folder, cachePath("compiled", basename(folder))],
  }));
  const nodes = foldersIn("node").map((folder) => ({ name: basename(folder), folders: [folder] }));
  const claimed = releases.flatMap(({ folders }) => folders);
  const otherCode = foldersIn("compiled").filter((folder) => !claimed.includes(folder));
  return [
    ...releases,
    ...cachedPlugins(),
    ...nodes,
    ...(otherCode.length > 0 ? [{ name: "compiled-code", folders: otherCode }] : []),
  ];
}

export function bytesOf({ folders }: CacheEntry): number {
  const files = folders.filter((folder) => existsSync(folder)).flatMap(fileSizes);
  return files.reduce((sum, [, bytes]) => sum + bytes, 0);
}

/** The entries with these names. A release may go by its version alone. */
export function entriesNamed(names: readonly string[]): CacheEntry[] {
  const entries = cacheEntries();
  const chosen = names.flatMap((name) => {
    const found = entries.filter((entry) => entry.name === name || entry.name === `openclaw@${name}`);
    if (found.length > 0) return found;
    throw new InputError(
      `The cache has no "${name}", so nothing was removed. \`thinkcheck cache\` lists what it has.`,
    );
  });
  return [...new Set(chosen)];
}

export async function removeEntry({ folders }: CacheEntry): Promise<void> {
  for (const folder of folders) await removeFolder(folder);
}
