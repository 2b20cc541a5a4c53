import { closestTo } from "../../../src/config/suggest.js";
import { isObject, type JsonObject } from "../../../src/json.js";

const PLACEHOLDER = /\{(\w+)\}/g;

/** A row of `each`, with what is needed to tell a slip from braces that are meant, as in a pattern. */
export interface Row {
  values: JsonObject;
  /** The names that any row of the case has. */
  names: readonly string[];
  refuse: (message: string) => never;
}

function asText(value: unknown, placeholder: string, { refuse }: Row): string {
  if (isObject(value) || Array.isArray(value))
    refuse(`this row gives a list or an object for ${placeholder}, which stands in a text or a key`);
  return String(value);
}

function fillText(template: string, row: Row): unknown {
  const { values, names, refuse } = row;
  for (const [, name = ""] of template.matchAll(PLACEHOLDER)) {
    if (Object.hasOwn(values, name)) continue;
    if (names.includes(name)) refuse(`this row gives no value for {${name}}`);
    const meant = name.length > 2 ? closestTo(name, names) : undefined;
    if (meant) refuse(`no row gives a value for {${name}}. Did you mean {${meant}}?`);
  }

  const whole = template.slice(1, -1);
  if (template === `{${whole}}` && Object.hasOwn(values, whole)) return values[whole];
  return template.replace(PLACEHOLDER, (text, name: string) =>
    Object.hasOwn(values, name) ? asText(values[name], text, row) : text,
  );
}

/** Replaces `{name}` with the row's value. A string that is only `{name}` takes the value's own type. */
export function fillTemplate(template: unknown, row: Row): unknown {
  if (typeof template === "string") return fillText(template, row);
  if (Array.isArray(template)) return template.map((item) => fillTemplate(item, row));
  if (!isObject(template)) return template;

  const filled = new Map<string, unknown>();
  for (const [name, value] of Object.entries(template)) {
    const key = asText(fillText(name, row), name, row);
    if (filled.has(key)) row.refuse(`with this row, "${key}" is a key twice, and only the last would count`);
    filled.set(key, fillTemplate(value, row));
  }
  return Object.fromEntries(filled);
}
