import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../../src/errors.js";
import { isObject, valueAt } from "../../src/json.js";
import { REVISIONS, specFor, type Spec } from "../../src/spec/revisions.js";
import type { Progress } from "../targets/openclaw/install/npm.js";
import {
  bundledPlugins,
  locatePlugin,
  servesModels,
  type Plugin,
} from "../targets/openclaw/install/plugin.js";
import { LAUNCHER } from "../../src/config/installed-openclaw.js";
import { locateRelease, type Release } from "../targets/openclaw/install/release.js";
import type { UserSetup } from "./user-setup.js";

export interface CertifyOptions {
  /** Globs over the catalog, or names of models that it lacks. None means every model. */
  models: readonly string[];
  /** How many seconds the plugin gets for any one thing. */
  timeout: number;
  setup: UserSetup;
  /** Whether to stop before any request is sent. */
  profileOnly?: boolean;
  onProgress: Progress;
}

/** One plugin on one host. */
export interface Job extends CertifyOptions {
  target: string;
  release: Release;
  spec: Spec;
  plugin: Plugin;
}

const BUNDLED = "bundled:";

/** The OpenClaw that a plugin folder's project has installed, else the newest that the specification covers. */
export function defaultTarget(plugin: string): string {
  for (
    let folder = resolve(plugin);
    existsSync(folder) && folder !== dirname(folder);
    folder = dirname(folder)
  ) {
    const root = join(folder, "node_modules", "openclaw");
    if (existsSync(join(root, LAUNCHER))) return `openclaw:${root}`;
  }
  return `openclaw@${REVISIONS.at(-1)!.release}`;
}

function bundledPlugin(id: string, release: Release): Plugin {
  const plugins = bundledPlugins(release).filter(servesModels);
  const plugin = plugins.find((other) => other.id === id);
  if (plugin) return plugin;
  const ids = plugins.map((other) => other.id).join(", ");
  throw new InputError(`OpenClaw ${release.version} bundles no provider plugin "${id}". It has ${ids}.`);
}

function asSetUp(plugin: Plugin, { config, env, modelList }: UserSetup): Plugin {
  const settings = valueAt(config, ["plugins", "entries", plugin.id, "config"]);

  return { ...plugin, setup: { env, modelList, config: isObject(settings) ? settings : undefined } };
}

export async function prepareJob(name: string, target: string, options: CertifyOptions): Promise<Job> {
  // A wrong plugin should be refused before a release is installed.
  const added = name.startsWith(BUNDLED) ? undefined : await locatePlugin(name, options.onProgress);
  if (added && !servesModels(added)) {
    const file = join(added.root, "openclaw.plugin.json");
    throw new InputError(
      `${file} lists no "providers". Only a provider plugin has thinking levels to certify.`,
    );
  }
  const release = await locateRelease(target, options.onProgress);
  const plugin = asSetUp(added ?? bundledPlugin(name.slice(BUNDLED.length), release), options.setup);
  return { ...options, target, release, plugin, spec: specFor({ release: release.version }) };
}
