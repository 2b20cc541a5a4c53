import { isObject, type JsonObject } from "../../../../src/json.js";

/** Later layers win. Objects are merged key by key, and anything else is replaced. */
export function merged(...layers: JsonObject[]): JsonObject {
  const result = new Map<string, unknown>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const below = result.get(key);
    result.set(key, isObject(below) && isObject(value) ? merged(below, value) : value);
  }
  return Object.fromEntries(result);
}
