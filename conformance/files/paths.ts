import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { expandHome } from "../../src/config/installation.js";

/** A shell leaves `~` as it is after `=`, as in `--reporter json=~/run.json`. */
export function withHome(path: string): string {
  return expandHome(path, homedir());
}

/** The one name of a file, however it is spelt or linked to. It need not exist yet. */
export function canonicalPath(path: string): string {
  const absolute = resolve(path);
  if (dirname(absolute) === absolute) return absolute;
  if (!existsSync(absolute)) return join(canonicalPath(dirname(absolute)), basename(absolute));
  try {
    return realpathSync.native(absolute);
  } catch {
    // A pipe, as in `<(git show …)`, has no other name.
    return absolute;
  }
}

/** Whether a path is a folder itself or lies under it. */
export function isWithin(path: string, folder: string): boolean {
  return join(canonicalPath(path), sep).startsWith(join(canonicalPath(folder), sep));
}
