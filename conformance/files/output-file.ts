import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError, messageOf } from "../../src/errors.js";

function writing(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}. Choose a path that can be written.`);
  }
}

/** A device or a pipe, such as `/dev/stdout`. Renaming a file over it would destroy it. */
const isStream = (path: string): boolean => existsSync(path) && !statSync(path).isFile();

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
    if (!isStream(file)) probe(dirname(resolve(file)));
  });
}

/** The file appears whole or not at all. Its folder is made if need be. */
export function writeOutput(file: string, text: string): void {
  writing(file, () => {
    if (isStream(file)) return writeFileSync(file, text, { flag: "a" });
    mkdirSync(dirname(resolve(file)), { recursive: true });
    writeFileAtomic.sync(file, text);
  });
}
