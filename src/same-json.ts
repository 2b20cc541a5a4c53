import { isObject } from "./json.js";

const isContainer = (value: unknown): value is Record<string, unknown> =>
  isObject(value) || Array.isArray(value);

/** Deep equality of JSON values. Node's own recurses, and overflows the stack on the deepest that a file may hold. */
export function sameJson(first: unknown, second: unknown): boolean {
  const pairs = [[first, second]];
  for (const [a, b] of pairs) {
    if (a === b) continue;
    if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
    const keys = Object.keys(a);
    if (keys.length !== Object.keys(b).length || !keys.every((key) => Object.hasOwn(b, key))) return false;
    for (const key of keys) pairs.push([a[key], b[key]]);
  }
  return true;
}
