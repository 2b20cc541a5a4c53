import { isObject } from "../../src/json.js";
import type { Feature } from "../protocol/capabilities.js";
import type { Observation } from "../protocol/observation.js";
import { matches, type Matcher } from "./matcher.js";

/** Each field's first key, with the feature that a target needs to show it. */
export const FIELD_ROOTS = {
  replies: "replies",
  previews: "replies",
  rejected: "replies",
  prompt: "prompt",
  session: "session",
  picker: "picker",
  requests: "requests",
  /** Short for `requests.0.body`. */
  body: "requests",
  /** The first request's body as one text. */
  bodyText: "requests",
} as const satisfies Record<string, Feature>;

/** Any other field, such as `format`, is one of the request. */
export function featureShowing(field: string): Feature {
  return (FIELD_ROOTS as Record<string, Feature>)[field.split(".")[0]!] ?? "requests";
}

/** The value of every field of a request that was never made. It fails each check, `absent` included. */
export const NO_REQUEST = "(no such request)";

/** Reads a dotted path. In a list, a negative index counts from the end and `*` takes every item. */
function read(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value;
  if (Array.isArray(value)) {
    return key === "*" ? value.map((item) => read(item, rest)) : read(value.at(Number(key)), rest);
  }
  return isObject(value) && Object.hasOwn(value, key) ? read(value[key], rest) : undefined;
}

export function valueAtField(root: unknown, field: string): unknown {
  return read(root, field.split("."));
}

export function fieldValue(observation: Observation, field: string): unknown {
  const path = field.replace(/^body(?=Text$|$|\.)/, "requests.0.body").split(".");
  const [root, index] = path;
  if (root === "requests" && index === undefined) return observation.requests.map(({ url }) => url);
  if (root === "requests" && index !== "*" && !observation.requests.at(Number(index))) return NO_REQUEST;
  return field === "bodyText" ? JSON.stringify(observation.requests[0]!.body) : read(observation, path);
}

export function fieldMatches(actual: unknown, expected: Matcher): boolean {
  return actual === NO_REQUEST ? expected === NO_REQUEST : matches(actual, expected);
}
