import { InputError, messageOf } from "../errors.js";
import { stringAt, type JsonObject, type Path } from "../json.js";
import { MEGABYTE, readText } from "../read-input.js";
import { isRelease } from "../spec/releases.js";
import { specFor, type Spec } from "../spec/revisions.js";
import { expandIncludes } from "./includes.js";
import { findInstallation, type Environment, type Installation } from "./installation.js";
import { redact } from "./redact.js";
import { SourceFile, type Position } from "../json5/source-file.js";
import { nearest, positionOf, toValue } from "./tree.js";
import { substitute, variableLookup } from "./variables.js";

const MAX_CONFIG_BYTES = 8 * MEGABYTE;

/** Variables are looked up only where they can bear on thinking, and never for a credential. */
function takesVariables(path: Path): boolean {
  const isCredential =
    path.at(-2) === "headers" || /(?:key|token|secret|password)$/i.test(String(path.at(-1)));
  return (
    !isCredential && ["agents", "models", "session", "bindings", "meta", "hooks"].includes(String(path[0]))
  );
}

export interface LoadedConfig extends Installation {
  /** Frozen, with includes and variables resolved. Empty when there is no file. */
  value: JsonObject;
  /** Where the value at a path is written, or the nearest one above it. Undefined when there is no file. */
  locate(path: Path): Position | undefined;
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

/** Reads an OpenClaw config. It writes nothing, runs nothing and resolves no secret. */
export function readConfig({ file, env = process.env, cwd = "." }: ReadConfigOptions = {}): LoadedConfig {
  const installation = findInstallation(env, file);
  const { configFile, includeRoots, stateDirs } = installation;
  if (configFile === undefined) return { ...installation, value: {}, locate: () => undefined };

  const tree = expandIncludes(new SourceFile(configFile, readRoot(configFile)), includeRoots);
  if (!(tree.data instanceof Map))
    throw new InputError(`${configFile}: the config must be an object, in { }.`);
  const block = tree.data.get("env");
  const lookup = variableLookup(env, { cwd, state: stateDirs[0]! }, block && toValue(block));
  const value = toValue(tree, (text, path) => {
    const isFilled = text.includes("${") && takesVariables(path);
    return redact(isFilled ? substitute(text, lookup) : text, path);
  }) as JsonObject;
  return { ...installation, value, locate: (path) => positionOf(nearest(tree, path).origin) };
}

/** The named revision; else that of the release that last wrote the config; else the newest. */
export function specOfConfig(config: JsonObject, revision?: string): Spec {
  const version = stringAt(config, ["meta", "lastTouchedVersion"]) ?? "";
  return specFor({ revision, release: revision === undefined && isRelease(version) ? version : undefined });
}
