import * as v from "valibot";
import { InputError, messageOf } from "../../src/errors.js";
import { isObject, type Path } from "../../src/json.js";
import { MEGABYTE, readBytes } from "../../src/read-input.js";
import { SourceFile } from "../../src/json5/source-file.js";

const MAX_BYTES = 64 * MEGABYTE;
/** Room for the deepest request that a report can hold, and short of what overflows the stack. */
const MAX_NESTING = 2000;

/** A parsed JSON5 file of the harness: fixtures, a baseline or a report. */
export interface DataFile {
  value: unknown;
  /** An error that names the line of the value at this path, or of the nearest one that exists. */
  errorAt(path: Path, message: string): InputError;
}

function readUtf8(file: string): string {
  try {
    // These files are also written back, so a byte that is not UTF-8 must not be replaced in silence.
    return new TextDecoder("utf-8", { fatal: true }).decode(readBytes(file, MAX_BYTES, { orPipe: true }));
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}.`);
  }
}

function refuseRepeatedKeys(source: SourceFile): void {
  const [repeat] = source.repeatedKeys();
  if (!repeat) return;
  throw new InputError(
    `${source.file}:${repeat.position.line}: "${repeat.path.at(-1)}" is already a key on line ${repeat.earlierLine}, ` +
      "and only the last would count. Merge the two.",
  );
}

/** Looking for repeated keys costs more than parsing, and is spared a file that is `trusted` to have none. */
export function readDataFile(file: string, { trusted = false } = {}): DataFile {
  const source = new SourceFile(file, readUtf8(file), { limit: MAX_NESTING });
  if (!trusted) refuseRepeatedKeys(source);

  return {
    value: source.value,
    errorAt: (path, message) => new InputError(`${file}:${source.positionOf(path).line}: ${message}`),
  };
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

/** The path of the first value in a file that is this text. */
export function pathOfText({ value: root }: DataFile, text: string): Path | undefined {
  const places: { value: unknown; path: Path }[] = [{ value: root, path: [] }];
  for (const { value, path } of places) {
    if (value === text) return path;
    if (!isObject(value) && !Array.isArray(value)) continue;
    for (const [key, inner] of Object.entries(value)) places.push({ value: inner, path: [...path, key] });
  }
  return undefined;
}
