import { specOfConfig, type LoadedConfig } from "../config/read-config.js";
import type { JsonObject, Path } from "../json.js";
import { ConfigIndex } from "../models/config-index.js";
import { knownRelease, type KnownRelease } from "../releases/known-release.js";
import type { Spec } from "../spec/revisions.js";

export interface ScopeOptions {
  /** What `readConfig` gives, so that answers name files and lines; or a config as a plain object. */
  config?: LoadedConfig | JsonObject;
  /** Default: the revision of the config's `meta.lastTouchedVersion`, else the newest. */
  spec?: Spec;
}

/** What every question is asked within: one config, under the rules of one release. */
export interface Scope {
  index: ConfigIndex;
  /** Absent for a config that was given as a plain object. */
  loaded?: LoadedConfig;
  spec: Spec;
  release: KnownRelease;
}

/** A config is data, so it has no function in it. */
function isLoaded(config: LoadedConfig | JsonObject): config is LoadedConfig {
  return typeof config.locate === "function";
}

export function openScope({ config = {}, spec: named }: ScopeOptions): Scope {
  const [value, loaded] = isLoaded(config) ? [config.value, config] : [config, undefined];
  const spec = named ?? specOfConfig(value);

  return { index: new ConfigIndex(value), loaded, spec, release: knownRelease(spec) };
}

/** `file:line`, where the config was read from a file. */
export function placeOf({ loaded }: Scope, path: Path | undefined): string | undefined {
  const position = path && loaded?.locate(path);

  return position && `${position.file}:${position.line}`;
}
