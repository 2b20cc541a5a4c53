import { matchesGlob } from "../../src/glob.js";
import { idOf, providerOf } from "../targets/openclaw/gateway/settings.js";
import type { Progress } from "../targets/openclaw/install/npm.js";
import {
  bundledPlugins,
  locatePlugin,
  servesModels,
  withAdded,
  type Plugin,
} from "../targets/openclaw/install/plugin.js";
import { locateRelease, type Release } from "../targets/openclaw/install/release.js";
import { modelsInManifest, retiredModels } from "./manifests.js";
import type { Studio } from "./studio.js";

/** A release with its provider plugins. */
export interface Host {
  release: Release;
  plugins: Plugin[];
  /** Those that were asked for, in that order. */
  added: Plugin[];
}

export async function openHost(
  target: string,
  specs: readonly string[],
  onProgress: Progress,
): Promise<Host> {
  // A wrong plugin should be refused before a release is installed.
  const added = await Promise.all(specs.map((spec) => locatePlugin(spec, onProgress)));
  const release = await locateRelease(target, onProgress);

  return { release, added, plugins: withAdded(bundledPlugins(release).filter(servesModels), added) };
}

export function pluginOf({ plugins }: Host, provider: string): Plugin | undefined {
  return plugins.findLast(({ providers }) => providers.includes(provider));
}

/** The plugins that may serve a model that one of these names or globs matches. */
export function pluginsFor({ plugins }: Host, patterns: readonly string[]): Plugin[] {
  const globs = patterns.map((pattern) => (pattern.includes("/") ? providerOf(pattern) : "*"));

  return plugins.filter(({ providers }) => providers.some((id) => matchesGlob(id, globs)));
}

/** Whether the release refuses the model on every route. */
export function isRetired(host: Host, model: string): boolean {
  const provider = providerOf(model);
  const plugin = pluginOf(host, provider);
  const retired = plugin ? retiredModels(plugin, provider) : [];

  return retired.some(({ id, when }) => id === idOf(model) && !when);
}

/** Every model that these plugins list without a network, in their manifests or their code. */
export async function catalogOf(host: Host, plugins: readonly Plugin[], studio: Studio): Promise<string[]> {
  if (plugins.length === 0) return [];
  const listed = [...plugins.flatMap(modelsInManifest), ...(await studio.listModels(plugins))];

  return [...new Set(listed)].filter((model) => !isRetired(host, model));
}
