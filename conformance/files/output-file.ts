import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "../../src/errors.js";
import { canonicalPath } from "./paths.js";
import { STDERR, STDOUT, writeStandard } from "./standard-streams.js";

/** A name for something that is open already, such as the log of `3>> log`. */
const DESCRIPTOR_PATH = /^\/(?:dev|proc\/[^/]+)\/fd\/\d+$/;

function writing(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}. Choose a path that can be written.`);
  }
}

/** Which of this process's own outputs a path leads to, if any. */
function standardStreamAt(path: string): typeof STDOUT | typeof STDERR | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return ([STDOUT, STDERR] as const).find((descriptor) => {
    const open = fstatSync(descriptor, { bigint: true });
    return ino !== 0n && open.ino === ino && open.dev === dev;
  });
}

/** A device, a pipe or an open log. It is added to, because renaming a file over it would destroy it. */
export function isStream(path: string): boolean {
  if (!existsSync(path)) return false;
  return (
    !statSync(path).isFile() || DESCRIPTOR_PATH.test(resolve(path)) || standardStreamAt(path) !== undefined
  );
}

function probe(folder: string): void {
  if (!existsSync(folder) && dirname(folder) !== folder) probe(dirname(folder));
  else rmdirSync(mkdtempSync(join(folder, ".thinkcheck-")));
}

/** Refuses, before a long run, a folder in which files could not be made after it. */
export function assertWritableFolder(folder: string): void {
  writing(folder, () => probe(resolve(folder)));
}

/** Refuses, before a long run, a file that could not be written after it. */
export function assertWritable(file: string): void {
  writing(file, () => {
    if (/[\\/]$/.test(file) || (existsSync(file) && statSync(file).isDirectory()))
      throw new Error("it is a folder");
    if (existsSync(file)) accessSync(file, constants.W_OK);
    if (!isStream(file)) probe(dirname(canonicalPath(file)));
  });
}

/** Not write-file-atomic, which takes a short write for a whole one and so swaps in a cut file. */
function replaceFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  const old = statSync(file, { throwIfNoEntry: false });
  const folder = mkdtempSync(join(dirname(file), ".thinkcheck-"));
  try {
    const draft = join(folder, "draft");
    writeFileSync(draft, text, { flush: true });
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The file appears whole or not at all. Its folder is made if need be. */
export function writeOutput(file: string, text: string): void {
  writing(file, () => {
    const standard = standardStreamAt(file);
    if (standard) writeStandard(standard, text);
    else if (isStream(file)) writeFileSync(file, text, { flag: "a" });
    else replaceFile(canonicalPath(file), text);
  });
}
