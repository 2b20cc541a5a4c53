import type { JsonObject } from "../../src/json.js";
import { carriesLevel } from "../vendors/known-fields.js";

/** The effort or budget where there is one, else the switch. */
function briefOf(fields: JsonObject): string {
  const entries = Object.entries(fields);
  const choices = [/effort|level/i, /budget|tokens/i, /type$|^think$|enable/i, /./];
  const telling = choices
    .map((name) => entries.filter(([field]) => name.test(field)))
    .find(({ length }) => length > 0);
  return (
    telling?.map(([, value]) => (typeof value === "string" ? value : JSON.stringify(value))).join(" ") ?? "–"
  );
}

/** Adds the values that a short form leaves out, where two different payloads of a model would look the same. */
export function briefAmong(payload: JsonObject, others: JsonObject[]): string {
  const fields = controlsIn(payload);
  const brief = briefOf(fields);
  const alike = others.map(controlsIn).filter((other) => briefOf(other) === brief);
  const differing = Object.entries(fields).filter(([field, value]) =>
    alike.some((other) => JSON.stringify(other[field]) !== JSON.stringify(value)),
  );
  return [...new Set([brief, ...differing.map(([field, value]) => briefOf({ [field]: value }))])].join(" ");
}

/** A payload less what does not bear on thinking, such as a header that happens to follow the level. */
function controlsIn(fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).filter(([path, value]) => carriesLevel(path, value) !== "no"),
  );
}

/** The names of the fields whose values the short forms show. */
export function controlNames(payloads: JsonObject[]): string[] {
  return [...new Set(payloads.flatMap((fields) => Object.keys(controlsIn(fields))))];
}
