import { availableParallelism } from "node:os";
import { ALL_FEATURES } from "../../protocol/capabilities.js";
import { assertWritableFolder } from "../../files/output-file.js";
import type { Target } from "../target.js";
import type { Progress } from "./install/npm.js";
import { bundledPlugins, locatePlugin, type Plugin } from "./install/plugin.js";
import { locateRelease, type Release } from "./install/release.js";
import { GatewayPlayer } from "./player.js";
import { profileFolder } from "./gateway/profile-folder.js";
import { GatewayPool } from "./pool.js";
import { pluginsFor, whyNot } from "./support.js";

/** A gateway takes a core and up to 2 GB, and a start costs as much as many scenarios. */
const MOST_WORKERS = 4;
const SCENARIOS_PER_WORKER = 30;

interface InstallOptions {
  /** Folders, tarballs or npm names. */
  plugins: string[];
  onProgress: Progress;
}

export interface OpenClawTarget extends Target {
  release: string;
  /** Each connection, DNS query, program and unmocked request that was refused so far. */
  blocked(): string[];
  /** What the gateways logged about plugins that did not load. */
  pluginErrors(): string[];
}

async function locate(name: string, options: InstallOptions): Promise<{ release: Release; added: Plugin[] }> {
  const release = await locateRelease(name, options.onProgress);
  const added = await Promise.all(options.plugins.map((spec) => locatePlugin(spec, options.onProgress)));
  return { release, added };
}

/** Fetches a release and its plugins now, so that later runs need no network. */
export async function installOpenClaw(name: string, options: InstallOptions): Promise<void> {
  await locate(name, options);
}

/** Finds or installs a release. Gateways start when scenarios need them. */
export async function openOpenClaw(
  name: string,
  options: InstallOptions & {
    workers?: number;
    /** How long a started gateway may take over one step. */
    stepSeconds?: number;
  },
): Promise<OpenClawTarget> {
  const profiles = profileFolder();
  if (profiles) assertWritableFolder(profiles);
  const { release, added } = await locate(name, options);
  // An added plugin replaces a bundled one with the same id.
  const plugins = [
    ...new Map([...bundledPlugins(release), ...added].map((plugin) => [plugin.id, plugin])).values(),
  ];
  const pool = new GatewayPool(release, options.onProgress);
  return {
    name,
    release: release.version,
    capabilities: { features: ALL_FEATURES },
    concurrency: options.workers ?? Math.min(availableParallelism(), MOST_WORKERS),
    scenariosPerWorker: options.workers ? undefined : SCENARIOS_PER_WORKER,
    defaultRuns: 10,
    whyNot: (scenario) => whyNot(scenario, release.version, plugins),
    async open(scenario, providerFetch) {
      const gateway = await pool.take(pluginsFor(scenario, plugins), scenario.model);
      gateway.patienceSeconds = options.stepSeconds ?? gateway.patienceSeconds;
      const player = new GatewayPlayer(gateway, scenario, providerFetch);
      const end = (): Promise<void> => pool.giveBack(gateway);
      await gateway.watch(player.begin()).catch(async (error: unknown) => {
        await end();
        throw error;
      });
      return { step: (step) => player.step(step), end };
    },
    blocked: () => pool.blocked(),
    pluginErrors: () => pool.pluginErrors(),
    close: () => pool.close(),
  };
}
