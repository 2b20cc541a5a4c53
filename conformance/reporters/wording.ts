import type { JsonObject } from "../../src/json.js";
import { describeValue } from "../../src/describe-value.js";

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Such as "a, b, c and 4 more". */
export function listed(names: readonly string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** A text that may be a whole document, by default cut to a line or two. */
export function clipped(text: string, most = 200): string {
  const rest = text.length - most;
  return rest > 0 ? `${text.slice(0, most)}… (${rest} more characters)` : text;
}

export function describeFields(fields: JsonObject): string {
  const pairs = Object.entries(fields).map(([field, value]) => `${field} = ${describeValue(value)}`);
  return pairs.join(", ") || "no thinking field";
}
