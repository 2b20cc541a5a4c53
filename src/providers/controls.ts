import type { JsonObject } from "../json.js";
import { askedBy, type Amount, type Effort } from "./amount.js";

type Field = [path: string, value: unknown];

/** The fields by which a vendor lets a request decide how much one model thinks. It ignores all others. */
export interface Controls {
  /** What turns thinking on, where an effort or a budget alone does not. */
  on?: Field;
  off?: Field;
  effort?: string;
  budget?: string;
  /** Other paths that say the same, or `all` for a server about which nothing is known. */
  alsoReads?: string[] | "all";
  /** Whether the model thinks when a request does not say. Absent when that is not known. */
  thinksUnasked?: boolean;
  /** Absent when it is not known. */
  defaultEffort?: Effort;
  /** An effort has an effect even beside the field that turns thinking off. */
  keepsEffort?: boolean;
}

/** The thinking fields, by dotted path, that the vendor reads. */
export function fieldsRead(
  { on, off, effort, budget, alsoReads = [] }: Controls,
  fields: JsonObject,
): JsonObject {
  if (alsoReads === "all") return fields;

  const paths = [on?.[0], off?.[0], effort, budget, ...alsoReads];
  return Object.fromEntries(Object.entries(fields).filter(([path]) => paths.includes(path)));
}

/** How much the vendor lets the model think, given a request's thinking fields by dotted path. */
export function amountUnder(controls: Controls, fields: JsonObject): Amount {
  const { on, effort, budget, alsoReads, thinksUnasked, defaultEffort, keepsEffort } = controls;
  const has = (path?: string): boolean => path !== undefined && (fields[path] ?? null) !== null;

  const asked = askedBy(fieldsRead(controls, fields));
  const isUnasked = asked.thinks === undefined || (asked.thinks && on && !has(on[0]));
  const thinks = isUnasked ? thinksUnasked : asked.thinks;

  if (thinks === false) return { thinks, effort: keepsEffort ? asked.effort : undefined };

  return {
    thinks,
    effort: has(effort) ? asked.effort : (asked.effort ?? defaultEffort),
    budget: budget || alsoReads === "all" ? asked.budget : undefined,
  };
}
