import { findOpenClaw } from "../../src/config/installed-openclaw.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import { isGlob } from "../../src/glob.js";
import { impliedRelease } from "../../src/releases/choose-release.js";
import { installedPlugins } from "../../src/releases/recordings/installed-plugins.js";
import { ownFolder, type RecordingKey } from "../../src/releases/recordings/own.js";
import { openScope, type Scope } from "../../src/releases/scope.js";
import { assertWritableFolder } from "../files/output-file.js";
import type { Progress } from "../targets/openclaw/install/npm.js";
import type { Plugin } from "../targets/openclaw/install/plugin.js";
import { whyNot } from "../targets/openclaw/support.js";
import { keysInCatalog, keysInConfig, keysMatching } from "./choose-models.js";
import { catalogOf, openHost, pluginsFor, type Host } from "./host.js";
import { recordModels, type Outcome } from "./record-models.js";
import { Studio } from "./studio.js";
import { configOf } from "./takes.js";

export interface RecordOptions {
  /** Default: the installed OpenClaw, else the release that last wrote the config, else the newest recorded. */
  target?: string;
  config: LoadedConfig;
  /** Globs over the config's and the catalogs' models, or names. */
  models: readonly string[];
  plugins: readonly string[];
  again?: boolean;
  onProgress: Progress;
  onOutcome(outcome: Outcome, total: number): void;
}

export interface Recorder {
  release: string;
  /** Where the recordings go. */
  folder: string;
  record: () => Promise<void>;
  close: () => Promise<void>;
}

function defaultTarget({ value }: LoadedConfig): string {
  return findOpenClaw(process.env, ".") ? "openclaw" : `openclaw@${impliedRelease(value, undefined).version}`;
}

/** What is known of the choice before a gateway has been asked for its catalog. */
interface Choice {
  /** The plugins whose catalogs are wanted. */
  listing: Plugin[];
  /** The models that are certain to be recorded. */
  certain: RecordingKey[];
  keys(catalog: string[]): RecordingKey[];
}

function choose(host: Host, scope: Scope, named: Plugin[], { config, models }: RecordOptions): Choice {
  const inConfig = config.configFile === undefined ? [] : keysInConfig(scope);
  const known = (catalog: string[]): RecordingKey[] => [...inConfig, ...keysInCatalog(scope, catalog)];

  if (models.length === 0) {
    const isEverything = inConfig.length === 0 && named.length === 0;
    return {
      listing: isEverything ? host.plugins : named,
      certain: inConfig,
      keys: (catalog) => keysMatching(scope, ["*"], known(catalog)),
    };
  }

  const globs = models.filter(isGlob);
  const names = models.filter((model) => !isGlob(model));
  return {
    listing: pluginsFor(host, globs),
    certain: keysMatching(scope, names, []),
    keys: (catalog) => keysMatching(scope, models, known(catalog)),
  };
}

/** Finds the release and the plugins, and refuses a wrong choice of models. No gateway starts before `record`. */
export async function openRecorder(options: RecordOptions): Promise<Recorder> {
  const { config, again, onProgress } = options;
  const installed = installedPlugins(config.value, config).map(({ root }) => root);
  const host = await openHost(
    options.target ?? defaultTarget(config),
    [...installed, ...options.plugins],
    onProgress,
  );
  const { release } = host;
  const folder = ownFolder(release.version);
  assertWritableFolder(folder);

  const scope = openScope({ config, release: release.version });
  const choice = choose(host, scope, host.added.slice(installed.length), options);
  // Each plugin adds to the start, and one that is not needed may fail to load.
  const needed = pluginsFor(
    host,
    choice.certain.map(({ model }) => model),
  );
  const studio = new Studio(release, [...new Set([...needed, ...choice.listing])], onProgress);

  async function record(): Promise<void> {
    const keys = choice.keys(await catalogOf(host, choice.listing, studio));
    const onOutcome = (outcome: Outcome): void => options.onOutcome(outcome, keys.length);

    const playable = keys.filter((key) => {
      const reason = whyNot({ model: key.model, config: configOf([key]), steps: [] }, release, host.plugins);
      if (reason) onOutcome({ key, status: "failed", reason });
      return !reason;
    });
    await recordModels({ studio, host, again, onOutcome }, playable);
  }

  return { release: release.version, folder, record, close: () => studio.close() };
}
