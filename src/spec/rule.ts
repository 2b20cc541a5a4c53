import type { ReleaseRange } from "./releases.js";

/**
 * `spec`: the page says it. `vendor`: the provider would refuse the request.
 * `practice`: the page is silent, and this is what the revision's release does. A target may word it otherwise,
 * but fails if its request is missing or changes whether or how hard the model thinks.
 */
export type Basis = "spec" | "vendor" | "practice";

export interface Rule extends ReleaseRange {
  basis: Basis;
  section: string;
  /** The page of OpenClaw's docs that it is from, unless that is the one on thinking levels or on directives. */
  page?: string;
  statement: string;
  /** Why no offline check can see it. Such a rule has no case. */
  unchecked?: string;
}

type Draft = Omit<Rule, "section" | "page">;
type Details = Omit<Draft, "basis" | "statement">;

const ruleOn =
  (basis: Basis) =>
  (statement: string, details?: Details): Draft => ({ basis, statement, ...details });

export const spec = ruleOn("spec");
export const vendor = ruleOn("vendor");
export const practice = ruleOn("practice");

export function section<Id extends string>(
  name: string,
  drafts: Record<Id, Draft>,
  page?: string,
): Record<Id, Rule> {
  for (const draft of Object.values<Draft>(drafts)) Object.assign(draft, { section: name }, page && { page });
  return drafts as Record<Id, Rule>;
}
