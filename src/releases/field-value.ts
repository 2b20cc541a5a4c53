import { isObject, type JsonObject } from "../json.js";
import { matches, type Matcher } from "./matcher.js";

/** What a step gave. Any other key that it has can be read as a field too. */
interface Observed {
  requests: readonly { url: string; body: JsonObject }[];
}

/** The value of every field of a request that was never made. It fails each check, `absent` included. */
export const NO_REQUEST = "(no such request)";

/** Reads a dotted path. In a list, a negative index counts from the end and `*` takes every item. */
function read(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value;
  if (Array.isArray(value)) {
    if (key === "*") return value.map((item) => read(item, rest));
    return /^-?\d+$/.test(key) ? read(value.at(Number(key)), rest) : undefined;
  }
  return isObject(value) && Object.hasOwn(value, key) ? read(value[key], rest) : undefined;
}

export function valueAtField(root: unknown, field: string): unknown {
  return read(root, field.split("."));
}

export function fieldValue(observation: Observed, field: string): unknown {
  const path = field.replace(/^body(?=Text$|$|\.)/, "requests.0.body").split(".");
  const [root, index] = path;
  if (root === "requests" && index === undefined) return observation.requests.map(({ url }) => url);
  if (root === "requests" && !observation.requests.at(index === "*" ? 0 : Number(index))) return NO_REQUEST;
  return field === "bodyText" ? JSON.stringify(observation.requests[0]!.body) : read(observation, path);
}

export function fieldMatches(actual: unknown, expected: Matcher): boolean {
  return actual === NO_REQUEST ? expected === NO_REQUEST : matches(actual, expected);
}
