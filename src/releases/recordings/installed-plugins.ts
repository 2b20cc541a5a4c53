import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expandHome, type Installation } from "../../config/installation.js";
import { listAt, stringAt, valueAt, type JsonObject } from "../../json.js";
import { shortHash } from "../../short-hash.js";

/** A provider plugin that is not part of the release. */
export interface InstalledPlugin {
  root: string;
  /** Its package's label, or else its id. */
  label: string;
  providers: string[];
}

const MANIFEST = "openclaw.plugin.json";
const CODE = /\.(?:[cm]?[jt]s|json)$/;

/** A folder that cannot be read has no plugin that OpenClaw could load either. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function jsonIn(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

function childrenOf(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}

/** The packages that an npm project asks for itself. */
function packagesOf(project: string): string[] {
  const dependencies = valueAt(jsonIn(join(project, "package.json")), ["dependencies"]) ?? {};
  return Object.keys(dependencies).map((name) => join(project, "node_modules", name));
}

/** `NAME@VERSION` from a package.json, or the name alone. A plugin's recording is saved and found by it. */
export function packageLabel(about: unknown): string | undefined {
  const [name, version] = [stringAt(about, ["name"]), stringAt(about, ["version"])];
  return name && version ? `${name}@${version}` : name;
}

/** Where OpenClaw looks, in its order. */
function candidateFolders(config: JsonObject, { configFile, stateDirs, home }: Installation): string[] {
  const named = listAt(config, ["plugins", "load", "paths"])
    .map((path) => resolve(dirname(configFile ?? "."), expandHome(String(path), home)))
    .flatMap((path) => (CODE.test(path) ? [dirname(path)] : [path, ...childrenOf(path)]));
  const installed = stateDirs.slice(0, 1).flatMap((stateDir) => {
    const projects = [...childrenOf(join(stateDir, "npm", "projects")), join(stateDir, "npm")];
    return [...childrenOf(join(stateDir, "extensions")), ...projects.flatMap(packagesOf)];
  });
  return [...named, ...installed];
}

function isEnabled(config: JsonObject, id: string): boolean {
  const isDenied = listAt(config, ["plugins", "deny"]).includes(id);
  return !isDenied && valueAt(config, ["plugins", "entries", id, "enabled"]) !== false;
}

/** The provider plugins that an installation has beside the release's own. */
export function installedPlugins(config: JsonObject, installation: Installation): InstalledPlugin[] {
  const byId = new Map<string, InstalledPlugin>();
  for (const root of candidateFolders(config, installation)) {
    const manifest = jsonIn(join(root, MANIFEST));
    const id = stringAt(manifest, ["id"]);
    const providers = listAt(manifest, ["providers"]).map((name) => String(name).toLowerCase());
    if (!id || providers.length === 0 || byId.has(id) || !isEnabled(config, id)) continue;

    const label = packageLabel(jsonIn(join(root, "package.json"))) ?? id;
    byId.set(id, { root, label, providers });
  }
  return [...byId.values()];
}

function codeFilesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name !== "node_modules" && !name.startsWith("."))
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) return codeFilesIn(path);
      return stats && CODE.test(name) ? [`${path} ${stats.size} ${stats.mtimeMs}`] : [];
    });
}

/** Changes with any edit to a plugin's code, which an author makes without a new version. */
export function stampOf(root: string): string {
  return shortHash(codeFilesIn(root).join("\n"));
}
