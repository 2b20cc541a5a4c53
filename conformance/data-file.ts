import { readFileSync, statSync } from "node:fs";
import { parse, type ValueNode } from "@humanwhocodes/momoa";
import JSON5 from "json5";
import * as v from "valibot";
import { InputError, messageOf } from "../src/errors.js";
import type { Path } from "../src/json.js";

const MAX_BYTES = 64 * 1024 * 1024;

/** A parsed JSON5 file of the harness: fixtures, a baseline or a report. */
export interface DataFile {
  value: unknown;
  /** An error that names the line of the value at this path, or of the nearest one that exists. */
  errorAt(path: Path, message: string): InputError;
}

function lineOf(node: ValueNode, [key, ...rest]: Path): number {
  const child =
    node.type === "Array"
      ? node.elements[Number(key)]
      : node.type === "Object"
        ? node.members.find(({ name }) => (name.type === "String" ? name.value : name.name) === key)
        : undefined;
  return child ? lineOf(child.value, rest) : node.loc.start.line;
}

function readText(file: string): string {
  try {
    if (statSync(file).size > MAX_BYTES) throw new Error("it is over the limit of 64 MB");
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

export function readDataFile(file: string): DataFile {
  const text = readText(file);
  try {
    return {
      value: JSON5.parse(text),
      errorAt: (path, message) =>
        new InputError(`${file}:${lineOf(parse(text, { mode: "json5" }).body, path)}: ${message}`),
    };
  } catch (error) {
    const { lineNumber } = error as { lineNumber?: number };
    throw new InputError(`${file}:${lineNumber}: ${messageOf(error)}. Correct the syntax there.`);
  }
}

/** Checks a value, by default the file's whole one, that stands at `path` in the file. */
export function parseData<Output>(
  schema: v.GenericSchema<unknown, Output>,
  file: DataFile,
  value: unknown = file.value,
  path: Path = [],
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = [...path, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  const cause = issue.expected === "never" ? "this key is not known; remove or rename it" : issue.message;
  throw file.errorAt(keys, `${keys.join(".") || "the file"}: ${cause}`);
}
