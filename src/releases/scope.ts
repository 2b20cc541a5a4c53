import type { LoadedConfig } from "../config/read-config.js";
import type { JsonObject, Path } from "../json.js";
import { ConfigIndex } from "../models/config-index.js";
import { specFor, type Spec } from "../spec/revisions.js";
import { impliedRelease, readRelease, type ChosenRelease, type ReleaseSource } from "./choose-release.js";
import { knownRelease, type KnownRelease } from "./known-release.js";
import { installedPlugins, type InstalledPlugin } from "./recordings/installed-plugins.js";
import { providerFacts } from "./recordings/shipped.js";

export interface ScopeOptions {
  /** What `readConfig` gives, so that answers name files and lines; or a config as a plain object. */
  config?: LoadedConfig | JsonObject;
  /**
   * The OpenClaw release to answer for. Default: the installed one, if `config` is the file that it would read; else
   * the config's `meta.lastTouchedVersion`; else the newest recorded.
   */
  release?: string;
  /** Asks what this revision of the page says, instead of what a release does. */
  spec?: Spec;
}

/** What every question is asked within: one config, on one release. */
export interface Scope {
  index: ConfigIndex;
  /** Absent for a config that was given as a plain object. */
  loaded?: LoadedConfig;
  /** The rules in force. */
  spec: Spec;
  release: KnownRelease;
  releaseFrom: ReleaseSource;
  /** The provider plugins that the user has added to the release. */
  plugins: readonly InstalledPlugin[];
  /** Whether the page's answer is wanted, and not the release's. */
  asksPage: boolean;
}

/** A config is data, so it has no function in it. */
function isLoaded(config: LoadedConfig | JsonObject): config is LoadedConfig {
  return typeof config.locate === "function";
}

function chooseRelease(
  { release, spec }: ScopeOptions,
  value: JsonObject,
  loaded?: LoadedConfig,
): ChosenRelease {
  if (release !== undefined) return { version: readRelease(release), source: "option" };
  if (spec) return { version: spec.release, source: "spec" };

  return impliedRelease(value, loaded?.installedRelease());
}

export function openScope(options: ScopeOptions): Scope {
  const { config = {}, spec: page } = options;
  const [value, loaded] = isLoaded(config) ? [config.value, config] : [config, undefined];
  const { version, source } = chooseRelease(options, value, loaded);

  return {
    index: new ConfigIndex(value, (provider) => providerFacts(version, provider)?.normalization),
    loaded,
    spec: specFor({ revision: page?.revision, release: version }),
    release: knownRelease(version),
    releaseFrom: source,
    plugins: loaded ? installedPlugins(value, loaded) : [],
    asksPage: page !== undefined,
  };
}

/** `file:line`, where the config was read from a file. */
export function placeOf({ loaded }: Scope, path: Path | undefined): string | undefined {
  const position = path && loaded?.locate(path);

  return position && `${position.file}:${position.line}`;
}
