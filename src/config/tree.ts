import { pathTo, type Path, type PathStep } from "../json.js";
import type { Position, SourceFile } from "../json5/source-file.js";

/** A place in one file. */
export interface Origin extends PathStep {
  source: SourceFile;
}

/** A config value that remembers where each of its parts was written, through includes and merges. */
export interface Tree {
  origin: Origin;
  data: Map<string, Tree> | Tree[] | string | number | boolean | null;
}

export function positionOf(origin: Origin): Position {
  return origin.source.positionOf(pathTo(origin));
}

/** The subtree at a path, or the nearest one above it. */
export function nearest(tree: Tree, [key, ...rest]: Path): Tree {
  if (key === undefined) return tree;
  const { data } = tree;
  const child = data instanceof Map ? data.get(String(key)) : Array.isArray(data) && data[Number(key)];
  return child ? nearest(child, rest) : tree;
}

/** Objects merge deeply and lists are joined; anything else is replaced. `base` is changed. */
export function merge(base: Tree | undefined, later: Tree): Tree {
  if (base?.data instanceof Map && later.data instanceof Map) {
    for (const [key, value] of later.data) base.data.set(key, merge(base.data.get(key), value));
    return base;
  }
  if (!Array.isArray(base?.data) || !Array.isArray(later.data)) return later;
  for (const item of later.data) base.data.push(item);
  return base;
}

export function toValue({ data }: Tree): unknown {
  if (Array.isArray(data)) return data.map(toValue);
  if (!(data instanceof Map)) return data;

  return Object.fromEntries(Array.from(data, ([key, tree]) => [key, toValue(tree)]));
}
