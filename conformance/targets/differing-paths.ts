import type { JsonObject } from "../../src/json.js";
import { sameJson } from "../../src/same-json.js";

/** Of two requests' fields by dotted path, those that are not the same in both. */
export function differingPaths(one: JsonObject, other: JsonObject): string[] {
  return Object.keys({ ...one, ...other }).filter((path) => !sameJson(one[path], other[path]));
}
