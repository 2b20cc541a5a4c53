import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../../../src/errors.js";
import { isObject, listAt, stringAt, type JsonObject } from "../../../../src/json.js";
import { cachePath } from "../../../../src/cache-path.js";
import { fillOnce } from "./cache.js";
import { shortHash } from "../../../../src/short-hash.js";
import { exactSpec } from "./exact-spec.js";
import { installedPackage, labelOf, npmInstall, readManifest, type Progress } from "./npm.js";
import type { Release } from "./release.js";

/** What a plugin's user has set up for it. */
interface PluginSetup {
  env: Record<string, string>;
  /** Its `plugins.entries.ID.config`. */
  config?: JsonObject;
  /** The JSON with which its vendor's online model list is answered. */
  modelList?: unknown;
}

export interface Plugin {
  id: string;
  root: string;
  /** Its package's `NAME@VERSION`, for reports. */
  label: string;
  /** Whether it is part of the release. */
  bundled?: true;
  /** The provider ids that it serves, in lower case, command-line backends included. */
  providers: string[];
  /** The whole of `openclaw.plugin.json`. */
  manifest: JsonObject;
  /** A bundled plugin that has one is loaded in every gateway. */
  setup?: PluginSetup;
}

const MANIFEST = "openclaw.plugin.json";
const NPM_SPEC = /^(?:@[\w.-]+\/)?\w[\w.-]*(?:@[\w.^~+-]+)?$/;
const TARBALL = /\.(?:tgz|tar\.gz|tar)$/;

function readPlugin(root: string): Plugin {
  const file = join(root, MANIFEST);
  if (!existsSync(file)) throw new InputError(`${root} is not an OpenClaw plugin: it has no ${MANIFEST}.`);
  const manifest = readManifest(file);
  const id = stringAt(manifest, ["id"]);
  if (!id || !isObject(manifest)) throw new InputError(`${file} needs an "id".`);
  const providers = [...listAt(manifest, ["providers"]), ...listAt(manifest, ["cliBackends"])];
  return {
    id,
    root,
    label: labelOf(root) ?? id,
    providers: providers
      .filter((provider) => typeof provider === "string")
      .map((provider) => provider.toLowerCase()),
    manifest,
  };
}

/** A folder is used where it is. A tarball or an npm name is installed into the cache. */
export async function locatePlugin(spec: string, onProgress: Progress): Promise<Plugin> {
  const stats = statSync(spec, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readPlugin(realpathSync(spec));
  if (stats ? !TARBALL.test(spec) : TARBALL.test(spec) || !NPM_SPEC.test(spec)) {
    const cause = stats ? "is not a folder or a tarball" : "does not exist";
    throw new InputError(`The plugin ${spec} ${cause}. Name a folder, a tarball or an npm package.`);
  }
  const source = stats ? resolve(spec) : await exactSpec(spec, onProgress);
  const label = basename(source).replaceAll(/[^\w.@-]/g, "_");
  const folder = cachePath("plugins", `${label}-${shortHash(stats ? readFileSync(spec) : source)}`);
  const install = (partial: string): Promise<void> => {
    onProgress(`Installing ${stats ? spec : source}`);
    // The host supplies `openclaw`, which plugins list as a peer.
    return npmInstall(partial, source, ["--legacy-peer-deps"]);
  };
  await fillOnce(folder, install, onProgress);
  return readPlugin(installedPackage(folder));
}

export function bundledPlugins(release: Release): Plugin[] {
  const folder = join(release.root, "dist", "extensions");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .filter((root) => existsSync(join(root, MANIFEST)))
    .map((root) => ({ ...readPlugin(root), bundled: true }));
}

/** A plugin that has only a command-line backend does not. */
export function servesModels({ manifest }: Plugin): boolean {
  return listAt(manifest, ["providers"]).length > 0;
}

/** An added plugin replaces a bundled one with the same id. */
export function withAdded(bundled: readonly Plugin[], added: readonly Plugin[]): Plugin[] {
  return [...new Map([...bundled, ...added].map((plugin) => [plugin.id, plugin])).values()];
}
