import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError, messageOf } from "../errors.js";
import { isObject, pathTo, type Path } from "../json.js";
import { MEGABYTE, readText } from "../read-input.js";
import { SourceFile } from "../json5/source-file.js";
import { merge, positionOf, type Origin, type Tree } from "./tree.js";

const INCLUDE = "$include";

/** OpenClaw's own limits. */
const MAX_INCLUDE_DEPTH = 10;
const MAX_INCLUDE_BYTES = 2 * MEGABYTE;
const MAX_PATH_LENGTH = 4095;

/** Ours. A few small files that each include the next many times would otherwise fill the memory. */
const MAX_INCLUDES = 10_000;
const MAX_INCLUDED_LENGTH = 16 * MEGABYTE;

/** One of a config's files, and where in the config its value stands. */
export interface MountedFile {
  source: SourceFile;
  at: Path;
}

interface Walk {
  /** Where the value of the file being read stands. */
  at: Path;
  /** Every file read so far. */
  files: MountedFile[];
  /** The folders that includes may come from. */
  roots: string[];
  /** The real paths of the files being read, outermost first. */
  chain: string[];
  spent: { includes: number; length: number };
}

function errorAt(origin: Origin, message: string): InputError {
  const { file, line, column } = positionOf(origin);
  return new InputError(`${file}:${line}:${column}: ${message}`);
}

function isInside(file: string, roots: string[]): boolean {
  return roots.some((root) => {
    const way = relative(root, file);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  });
}

/** A file that does not exist, or a pipe, has no real path. */
function realPathOf(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFIFO() === false ? realpathSync(file) : resolve(file);
}

function openIncluded(file: string, { roots, chain, spent }: Walk): { text: string; real: string } {
  if (file.includes("\0") || file.length > MAX_PATH_LENGTH) throw new Error("it is not a valid path");
  const real = realPathOf(file);
  if (!isInside(real, roots))
    throw new Error(
      "it is outside the config's folder. Move it, or add its folder to OPENCLAW_INCLUDE_ROOTS",
    );
  if (chain.includes(real)) throw new Error("the includes form a cycle. Remove this one");
  if (chain.length > MAX_INCLUDE_DEPTH)
    throw new Error(`includes nest deeper than the limit of ${MAX_INCLUDE_DEPTH}`);
  const text = readText(real, MAX_INCLUDE_BYTES);
  if (++spent.includes > MAX_INCLUDES || (spent.length += text.length) > MAX_INCLUDED_LENGTH)
    throw new Error(`the includes pass the limit of ${MAX_INCLUDES} files or 16 MB in all`);
  return { text, real };
}

function include(name: unknown, origin: Origin, walk: Walk, depth: number): Tree {
  if (typeof name !== "string") throw errorAt(origin, `${INCLUDE} takes a path or a list of paths.`);
  const file = isAbsolute(name) ? name : join(dirname(origin.source.file), name);
  let opened;
  try {
    opened = openIncluded(file, walk);
  } catch (error) {
    throw errorAt(origin, `cannot include ${JSON.stringify(name.slice(0, 200))}: ${messageOf(error)}.`);
  }

  const written = pathTo(origin);
  const at = [...walk.at, ...written.slice(0, written.lastIndexOf(INCLUDE))];

  return expandFile(
    new SourceFile(file, opened.text, { depth }),
    { ...walk, at, chain: [...walk.chain, opened.real] },
    depth,
  );
}

function expand(value: unknown, origin: Origin, walk: Walk, depth: number): Tree {
  const at = (key: string | number, parent = origin): Origin => ({ source: origin.source, parent, key });
  const child = (item: unknown, key: string | number): Tree => expand(item, at(key), walk, depth + 1);
  if (Array.isArray(value)) return { origin, data: value.map(child) };
  if (!isObject(value)) return { origin, data: value as Tree["data"] };

  const keys = Object.keys(value).filter((key) => key !== INCLUDE);
  const own: Tree = { origin, data: new Map(keys.map((key) => [key, child(value[key], key)])) };
  if (!Object.hasOwn(value, INCLUDE)) return own;

  const names = value[INCLUDE];
  const included = Array.isArray(names)
    ? names
        .map((name, index) => include(name, at(index, at(INCLUDE)), walk, depth))
        .reduce(merge, { origin, data: new Map() })
    : include(names, at(INCLUDE), walk, depth);
  if (keys.length === 0) return included;
  if (included.data instanceof Map) return merge(included, own);
  throw errorAt(at(INCLUDE), `${INCLUDE} has keys beside it, so the included file must hold an object.`);
}

function expandFile(source: SourceFile, walk: Walk, depth: number): Tree {
  walk.files.push({ source, at: walk.at });

  return expand(source.value, { source }, walk, depth);
}

/** A config with each `$include` replaced by what it names. */
export function expandIncludes(
  source: SourceFile,
  extraRoots: string[],
): { tree: Tree; files: MountedFile[] } {
  const roots = [dirname(source.file), ...extraRoots]
    .filter((root) => existsSync(root))
    .flatMap((root) => [resolve(root), realpathSync(root)]);
  const files: MountedFile[] = [];
  const walk = { at: [], files, roots, chain: [realPathOf(source.file)], spent: { includes: 0, length: 0 } };

  return { tree: expandFile(source, walk, 0), files };
}
