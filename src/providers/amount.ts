import type { JsonObject } from "../json.js";

/** The names of efforts, weakest first, in any vendor's format. */
const EFFORTS = ["minimal", "low", "medium", "high", "xhigh", "max"] as const;

export type Effort = (typeof EFFORTS)[number];

/** How much thinking a request is. A part that is absent is left to the vendor. */
export interface Amount {
  thinks?: boolean;
  effort?: Effort;
  /** A fixed number of tokens. */
  budget?: number;
}

const OFF_VALUES: unknown[] = [false, "disabled", "none", "off"];
const BUDGET_PATH = /budget|reasoning\.max_tokens|thinking_tokens/i;

export function effortNamed(value: unknown): Effort | undefined {
  return EFFORTS.find((effort) => typeof value === "string" && effort === value.toLowerCase());
}

/** A variable of the environment holds its number as text. A negative budget leaves the amount to the model. */
function budgetIn(path: string, value: unknown): number | undefined {
  return BUDGET_PATH.test(path) && /^\d+$/.test(String(value)) ? Number(value) : undefined;
}

/** What thinking fields, by dotted path, ask for. It does not matter here whether a vendor reads them. */
export function askedBy(fields: JsonObject): Amount {
  const controls = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  if (controls.length === 0) return {};

  const budgets = controls.flatMap(([path, value]) => budgetIn(path, value) ?? []);
  const isOff = budgets.includes(0) || controls.some(([, value]) => OFF_VALUES.includes(value));

  return {
    thinks: !isOff,
    effort: controls.map(([, value]) => effortNamed(value)).find(Boolean),
    budget: budgets[0],
  };
}

/** Whether the first is known to be less. An effort cannot be compared with a budget, or with the vendor's choice. */
export function isLess(amount: Amount, other: Amount): boolean {
  if (amount.thinks === false || other.thinks === false)
    return amount.thinks === false && other.thinks === true;

  if (amount.effort && other.effort && amount.effort !== other.effort)
    return EFFORTS.indexOf(amount.effort) < EFFORTS.indexOf(other.effort);

  return amount.budget !== undefined && other.budget !== undefined && amount.budget < other.budget;
}

/** The paths at which the first fields have a lower effort or a smaller budget than the others. */
export function weakerPaths(fields: JsonObject, others: JsonObject): string[] {
  const sizeAt = (path: string, source: JsonObject): Amount => ({
    effort: effortNamed(source[path]),
    budget: budgetIn(path, source[path]),
  });

  return Object.keys(fields).filter((path) => isLess(sizeAt(path, fields), sizeAt(path, others)));
}

/** Whether two amounts differ in nothing but the size of a budget, which each implementation chooses for itself. */
export function isAlike(amount: Amount, other: Amount): boolean {
  return (
    amount.thinks === other.thinks &&
    amount.effort === other.effort &&
    (amount.budget === undefined) === (other.budget === undefined)
  );
}
