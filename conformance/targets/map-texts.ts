import { isObject } from "../../src/json.js";

/** A copy of JSON data with each text in it changed. Keys stay as they are. */
export function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  const copy = (item: unknown): unknown => {
    if (typeof item === "string") return change(item);
    if (Array.isArray(item)) return item.map(copy);
    if (!isObject(item)) return item;
    return Object.fromEntries(Object.entries(item).map(([key, inner]) => [key, copy(inner)]));
  };
  return copy(value) as Value;
}
