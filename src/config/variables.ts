import { statSync } from "node:fs";
import dotenv from "dotenv";
import { InputError, messageOf } from "../errors.js";
import { stringAt } from "../json.js";
import { MEGABYTE, readText } from "../read-input.js";
import type { Environment } from "./installation.js";

const VARIABLE = /\$(\$?)\{([A-Z_][A-Z0-9_]*)\}/g;

/** No setting that is read here is nearly this long, so longer results are not worth their memory. */
const MAX_EXPANDED_LENGTH = 4096;

export type Lookup = (name: string) => string | undefined;

/** OpenClaw does not let a working folder's `.env` move its files or send its requests elsewhere. */
const BLOCKED_IN_WORKING_FOLDER = /^OPENCLAW_|_(?:API_HOST|BASE_URL|ENDPOINT|HOMESERVER)$/;

function readDotenv(file: string): Environment {
  try {
    // A folder of that name is usually a Python environment.
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? dotenv.parse(readText(file, MEGABYTE)) : {};
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}.`);
  }
}

/** The first source wins: the process, the working folder's `.env`, the installation's files, the config's `env`. */
export function variableLookup(
  env: Environment,
  files: { working: string; installed: string[] },
  block: unknown,
): Lookup {
  let working: Environment | undefined;
  let installed: Environment[] | undefined;

  return (name) => {
    if (env[name]) return env[name];

    working ??= readDotenv(files.working);
    installed ??= files.installed.map(readDotenv);

    return [
      BLOCKED_IN_WORKING_FOLDER.test(name) ? undefined : working[name],
      ...installed.map((variables) => variables[name]),
      stringAt(block, ["vars", name]),
      stringAt(block, [name]),
    ].find(Boolean);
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

export function variablesIn(text: string): string[] {
  return Array.from(text.matchAll(VARIABLE)).flatMap(([, , name]) => name ?? []);
}

/** The first variable that is still in a text. */
export function variableIn(text: string): string | undefined {
  return variablesIn(text)[0];
}

/** How a message goes on after "… depends on". A credential is never filled in, so it looks like an unset variable. */
export function describeUnfilled(name: string): string {
  return `${name}, which is not set or holds a credential`;
}
