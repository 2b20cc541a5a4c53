import { statSync } from "node:fs";
import { join } from "node:path";
import dotenv from "dotenv";
import { InputError, messageOf } from "../errors.js";
import { stringAt } from "../json.js";
import { MEGABYTE, readText } from "../read-input.js";
import type { Environment } from "./installation.js";

const VARIABLE = /\$(\$?)\{([A-Z_][A-Z0-9_]*)\}/g;

/** No setting that is read here is nearly this long, so longer results are not worth their memory. */
const MAX_EXPANDED_LENGTH = 4096;

export type Lookup = (name: string) => string | undefined;

function readDotenv(dir: string): Environment {
  const file = join(dir, ".env");
  try {
    // A folder of that name is usually a Python environment.
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? dotenv.parse(readText(file, MEGABYTE)) : {};
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}.`);
  }
}

/** The first source wins: the process, the working folder's `.env`, the state folder's, the config's `env`. */
export function variableLookup(
  env: Environment,
  dirs: { cwd: string; state: string },
  block: unknown,
): Lookup {
  let files: [working: Environment, state: Environment] | undefined;
  return (name) => {
    if (env[name]) return env[name];
    const [working, state] = (files ??= [readDotenv(dirs.cwd), readDotenv(dirs.state)]);
    return (
      (name.startsWith("OPENCLAW_") ? undefined : working[name]) ||
      state[name] ||
      stringAt(block, ["vars", name]) ||
      stringAt(block, [name]) ||
      undefined
    );
  };
}

/** Fills in each `${NAME}`. One with no value stays as written, and `$${NAME}` gives that text on purpose. */
export function substitute(text: string, lookup: Lookup): string {
  let room = MAX_EXPANDED_LENGTH;
  return text.replace(VARIABLE, (whole, escape: string, name: string) => {
    if (escape) return whole.slice(1);
    const value = lookup(name) ?? whole;
    return (room -= value.length) < 0 ? whole : value;
  });
}

/** The first variable that is still in a text. */
export function variableIn(text: string): string | undefined {
  return text.matchAll(VARIABLE).next().value?.[2];
}
