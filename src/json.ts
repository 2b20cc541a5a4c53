export type JsonObject = Record<string, unknown>;

/** The keys that lead from the root of a document to one value. */
export type Path = readonly (string | number)[];

/** The end of a path that is built up one key at a time. Both keys are absent at the root. */
export interface PathStep {
  parent?: PathStep;
  key?: string | number;
}

export function pathTo(end: PathStep): Path {
  const keys: (string | number)[] = [];
  for (let step: PathStep | undefined = end; step?.key !== undefined; step = step.parent) keys.push(step.key);

  return keys.reverse();
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads own properties only, so that a key such as `constructor` in a user's data finds nothing. */
export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

export function stringAt(root: unknown, path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === "string" ? value : undefined;
}

export function listAt(root: unknown, path: Path): unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function objectAt(root: unknown, path: Path): JsonObject {
  const value = valueAt(root, path);
  return isObject(value) ? value : {};
}

/** A copy without the keys whose value is `undefined`, as JSON would give it back. */
export function withoutUndefined<Value extends object>(value: Value): Value {
  const copy: Partial<Value> = {};
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = value[key];
  }
  return copy as Value;
}
