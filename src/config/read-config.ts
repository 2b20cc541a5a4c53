import { join } from "node:path";
import { InputError, messageOf } from "../errors.js";
import { isObject, stringAt, type JsonObject, type Path } from "../json.js";
import { MEGABYTE, readText } from "../read-input.js";
import { isRelease } from "../spec/releases.js";
import { specFor, type Spec } from "../spec/revisions.js";
import { isCredentialPath, withoutVendorKeys } from "./credentials.js";
import { expandIncludes, type MountedFile } from "./includes.js";
import { findInstallation, type Environment, type Installation } from "./installation.js";
import { releaseReading } from "./installed-openclaw.js";
import { publicValue } from "./public-value.js";
import { SourceFile, type Position, type RepeatedKey } from "../json5/source-file.js";
import { nearest, positionOf, toValue } from "./tree.js";
import { variableLookup } from "./variables.js";

const MAX_CONFIG_BYTES = 8 * MEGABYTE;

export interface LoadedConfig extends Installation {
  /** Frozen, with includes and variables resolved and credentials left out. Empty when there is no file. */
  value: JsonObject;
  /** Where the value at a path is written, or the nearest one above it. Undefined when there is no file. */
  locate(path: Path): Position | undefined;
  /** The keys that one of its files has twice in one object. */
  repeatedKeys(): RepeatedKey[];
  /** The version of the installed OpenClaw, if this is the config that it would read. */
  installedRelease(): string | undefined;
}

export interface ReadConfigOptions {
  /** Default: the file that OpenClaw would read. */
  file?: string;
  /** Default: `process.env`. */
  env?: Environment;
  /** The folder whose `.env` comes first. Default: the working folder. */
  cwd?: string;
}

function readRoot(file: string): string {
  try {
    return readText(file, MAX_CONFIG_BYTES, { orPipe: true });
  } catch (error) {
    throw new InputError(`Cannot read the config ${file}: ${messageOf(error)}.`);
  }
}

/** A short password looks like any word, so where a secret goes, no value is shown. */
function publicPosition(position: Position, path: Path): Position {
  const isSecret = isCredentialPath(path) || path.includes("env");
  const excerpt = isSecret ? `${String(path.at(-1))}: "…"` : position.excerpt;

  return { ...position, excerpt: withoutVendorKeys(excerpt) };
}

function repeatedKeysIn({ source, at }: MountedFile): RepeatedKey[] {
  return source.repeatedKeys().map(({ path, position, earlierLine }) => ({
    path: [...at, ...path],
    position: publicPosition(position, [...at, ...path]),
    earlierLine,
  }));
}

/**
 * Reads an OpenClaw config. It writes nothing, runs nothing and resolves no secret.
 *
 * @throws InputError for a file that cannot be read, with its line and the cause.
 *
 * @example
 * const config = readConfig({ file: "openclaw.json" });
 * console.log(config.locate(["agents", "defaults", "thinkingDefault"])?.line);
 */
export function readConfig({ file, env = process.env, cwd = "." }: ReadConfigOptions = {}): LoadedConfig {
  const installation = findInstallation(env, file);
  const { configFile, includeRoots, envFiles } = installation;
  const installedRelease = (): string | undefined => releaseReading(configFile, env, cwd);
  if (configFile === undefined) {
    return { ...installation, installedRelease, value: {}, locate: () => undefined, repeatedKeys: () => [] };
  }

  const { tree, files } = expandIncludes(new SourceFile(configFile, readRoot(configFile)), includeRoots);
  const written = toValue(tree);
  if (!isObject(written)) throw new InputError(`${configFile}: the config must be an object, in { }.`);

  const lookup = variableLookup(env, { working: join(cwd, ".env"), installed: envFiles }, written.env);

  return {
    ...installation,
    installedRelease,
    value: publicValue(written, lookup),
    locate: (path) => publicPosition(positionOf(nearest(tree, path).origin), path),
    repeatedKeys: () => files.flatMap(repeatedKeysIn),
  };
}

/**
 * The named revision; else that of the release that last wrote the config; else the newest.
 *
 * @example
 * specOfConfig({ meta: { lastTouchedVersion: "2026.5.7" } }).revision; // "2026.5"
 */
export function specOfConfig(config: JsonObject, revision?: string): Spec {
  const version = stringAt(config, ["meta", "lastTouchedVersion"]) ?? "";
  return specFor({ revision, release: revision === undefined && isRelease(version) ? version : undefined });
}
