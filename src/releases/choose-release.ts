import { InputError } from "../errors.js";
import { stringAt, type JsonObject } from "../json.js";
import { specFor } from "../spec/revisions.js";
import { recordedReleases } from "./recordings/shipped.js";

/** Where the release of an answer came from. With `spec` it is the one whose page was asked for. */
export type ReleaseSource = "option" | "target" | "installed" | "config" | "newest" | "spec";

export interface ChosenRelease {
  version: string;
  source: ReleaseSource;
}

/** A version ends up in the names of files, so it has no other characters. */
const VERSION = /^\d{4}\.\d{1,2}\.\d{1,3}(?:-[a-z0-9]{1,12}(?:\.\d{1,4})?)?$/;

export function newestRelease(): string {
  return recordedReleases().at(-1) ?? specFor().release;
}

/** The version that a user names, also as `v2026.9.6` or `openclaw@2026.9.6`. */
export function readRelease(text: string): string {
  const version = text.trim().replace(/^(?:v|openclaw@)/, "");
  if (VERSION.test(version)) return version;

  throw new InputError(
    `"${text}" is not a release of OpenClaw. Name an exact one, such as ${newestRelease()}.`,
  );
}

/** The release of a user who names none: the installed one, else the last to write the config, else the newest. */
export function impliedRelease(config: JsonObject, installed: string | undefined): ChosenRelease {
  if (installed && VERSION.test(installed)) return { version: installed, source: "installed" };

  const stamp = stringAt(config, ["meta", "lastTouchedVersion"]);
  if (stamp && VERSION.test(stamp)) return { version: stamp, source: "config" };

  return { version: newestRelease(), source: "newest" };
}
