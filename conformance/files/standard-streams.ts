import { fstatSync, writeFileSync } from "node:fs";
import { InputError, messageOf } from "../../src/errors.js";

export const STDOUT = 1;
export const STDERR = 2;

/** Node's own stream drops the rest of a text when a file takes only part of it, as on a full disk. */
export function writeStandard(descriptor: typeof STDOUT | typeof STDERR, text: string): void {
  if (fstatSync(descriptor).isFile()) writeFileSync(descriptor, text);
  else (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
}

/** Prints a result, or throws if it cannot be printed whole. */
export function writeStdout(text: string): void {
  try {
    writeStandard(STDOUT, text);
  } catch (error) {
    throw new InputError(
      `Cannot write all of the output: ${messageOf(error)}. What was written is incomplete.`,
    );
  }
}
