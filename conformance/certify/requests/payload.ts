import type { JsonObject } from "../../../src/json.js";

/** The names of efforts, weakest first, in any vendor's format. */
const EFFORTS = ["minimal", "low", "medium", "high", "xhigh", "max"];
const OFF_VALUES: unknown[] = [false, "disabled", "none", "off"];
const BUDGET = /budget|reasoning\.max_tokens|thinking_tokens/i;

/** Whether the fields turn reasoning off, leave it to the provider, or ask for it. */
export function stanceOf(fields: JsonObject): "disabled" | "omitted" | "reasoning" {
  const controls = Object.entries(fields).filter(([, value]) => value !== null);
  if (controls.some(([path, value]) => OFF_VALUES.includes(value) || (BUDGET.test(path) && value === 0)))
    return "disabled";
  return controls.length > 0 ? "reasoning" : "omitted";
}

/** A number that can be compared with that of the same field in another request, if the value has an order. */
export function strengthOf(path: string, value: unknown): number | undefined {
  // A negative budget leaves the amount to the model.
  if (typeof value === "number") return BUDGET.test(path) && value >= 0 ? value : undefined;
  const index = typeof value === "string" ? EFFORTS.indexOf(value.toLowerCase()) : -1;
  return index < 0 ? undefined : index;
}
