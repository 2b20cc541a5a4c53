import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { OVERRIDE_KEYS } from "../../src/spec/settings.js";
import type { FIELD_ROOTS } from "./fields.js";

/** What a field can hold. A request's body is `unknown`, because any key may be sent. */
export type Shape =
  | { kind: "text" | "boolean" | "unknown" }
  | { kind: "list"; item: Shape }
  | { kind: "object"; keys: Record<string, Shape> };

const TEXT: Shape = { kind: "text" };
export const UNKNOWN: Shape = { kind: "unknown" };
const listOf = (item: Shape): Shape => ({ kind: "list", item });
const objectOf = (keys: Record<string, Shape>): Shape => ({ kind: "object", keys });

const ROOT_SHAPES: Record<keyof typeof FIELD_ROOTS, Shape> = {
  replies: listOf(TEXT),
  previews: listOf(TEXT),
  rejected: { kind: "boolean" },
  prompt: TEXT,
  session: objectOf({
    ...Object.fromEntries(Object.values(OVERRIDE_KEYS).map((key) => [key, TEXT])),
    [OVERRIDE_KEYS.fast]: UNKNOWN,
  }),
  picker: objectOf({
    thinkingLevels: listOf(objectOf({ id: TEXT, label: TEXT })),
    thinkingOptions: listOf(TEXT),
    thinkingDefault: TEXT,
  }),
  requests: listOf(
    objectOf({ url: TEXT, format: TEXT, body: UNKNOWN, replayed: listOf(TEXT), refusal: TEXT }),
  ),
  body: UNKNOWN,
  bodyText: TEXT,
};

function shapeBelow(shape: Shape, name: string, [key, ...rest]: string[]): Shape | string {
  if (key === undefined) return shape;
  if (key === "") return "a field has a name after each dot";
  const below = (inner: Shape): Shape | string => shapeBelow(inner, `${name}.${key}`, rest);

  if (key === "*" && (shape.kind === "list" || shape.kind === "unknown")) {
    const item = below(shape.kind === "list" ? shape.item : shape);
    return typeof item === "string" ? item : listOf(item);
  }
  if (shape.kind === "unknown") return below(shape);
  if (shape.kind === "list")
    return /^-?\d+$/.test(key) ? below(shape.item) : `${name} is a list, so a number or * comes next`;
  if (shape.kind !== "object") return `${name} has no parts`;

  const inner = Object.hasOwn(shape.keys, key) ? shape.keys[key] : undefined;
  if (inner) return below(inner);
  const keys = Object.keys(shape.keys);
  return `${name} has no "${key}".${didYouMean(closestTo(key, keys))} It has ${keys.join(", ")}`;
}

/** The shape of a field's value or, as a text, why no observation has the field. */
export function shapeOf(field: string): Shape | string {
  if (field === "requests") return listOf(TEXT);
  const [root = "", ...rest] = field.split(".");
  if (!Object.hasOwn(ROOT_SHAPES, root))
    return `a field starts with one of ${Object.keys(ROOT_SHAPES).join(", ")}`;
  return shapeBelow(ROOT_SHAPES[root as keyof typeof ROOT_SHAPES], root, rest);
}

/** Whether a field has a value after any step, if only an empty one or null. */
export function isAlwaysThere(field: string): boolean {
  return ["replies", "previews", "prompt", "session", "requests"].includes(field) || field.includes("*");
}
