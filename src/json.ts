export type JsonObject = Record<string, unknown>;

/** The keys that lead from the root of a document to one value. */
export type Path = readonly (string | number)[];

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

export const NOTHING: JsonObject = Object.freeze({});

export function objectAt(root: unknown, path: Path): JsonObject {
  const value = valueAt(root, path);
  return isObject(value) ? value : NOTHING;
}
