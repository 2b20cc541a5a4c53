import { isDeepStrictEqual } from "node:util";
import type { Basis } from "../../src/spec/rule.js";
import { RULES, type RuleId } from "../../src/spec/rules.js";
import type { TurnFacts } from "../../src/releases/turn-facts.js";
import type { Observation } from "../protocol/observation.js";
import { fieldMatches, fieldValue } from "../../src/releases/field-value.js";
import type { Matcher } from "../../src/releases/matcher.js";
import { isOwnRule } from "./own-rules.js";

/** What a rule says about one field of one step. */
export interface Expectation {
  rule: RuleId;
  /** What the rule says, if it is one of the user's own. Breaking it always fails. */
  statement?: string;
  /** Other rules that it follows from. One `practice` rule among them makes it `practice`. */
  via?: RuleId[];
  /** Breaking it loses a request, or changes whether or how hard the model thinks. That fails under any basis. */
  grave?: boolean;
  step: number;
  field: string;
  expected: Matcher;
}

export interface Violation extends Omit<Expectation, "via"> {
  basis: Basis;
  /** Absent when the field is. */
  actual?: unknown;
}

/** A violation, with the facts that a known deviation is matched on. */
export interface Mismatch extends Violation {
  turn: TurnFacts;
  /** The known deviation that explains it. */
  known?: { id: string; reason: string };
}

/** Whether a violation fails its case. Otherwise it is a note. */
export function fails({ basis, grave }: Violation, strict = false): boolean {
  return strict || basis !== "practice" || grave === true;
}

/** The step at which the stored state went wrong, else Infinity. Later steps would only repeat that one fault. */
export function divergedAt(violations: readonly Violation[]): number {
  return Math.min(...violations.filter(({ field }) => field.startsWith("session")).map(({ step }) => step));
}

const basisOf = (rule: RuleId): Basis => (isOwnRule(rule) ? "spec" : RULES[rule].basis);

/** The expectations that were not met, and every request that a vendor refused, in step order. */
export function findViolations(
  expectations: readonly Expectation[],
  observations: readonly Observation[],
): Violation[] {
  const refusals = observations.flatMap(({ requests }, step) =>
    requests.map((_, index): Expectation => ({
      rule: "vendor.accepts",
      step,
      field: `requests.${index}.refusal`,
      expected: { absent: true },
    })),
  );
  const isRepeat = ({ rule, step, field, expected }: Expectation): boolean =>
    refusals.some((refusal) => isDeepStrictEqual(refusal, { rule, step, field, expected }));
  const all = [...expectations.filter((expectation) => !isRepeat(expectation)), ...refusals];
  const violations = all
    .flatMap(({ via = [], ...expectation }): Violation[] => {
      const actual = fieldValue(observations[expectation.step]!, expectation.field);
      if (fieldMatches(actual, expectation.expected)) return [];
      const basis = via.some((rule) => basisOf(rule) === "practice") ? "practice" : basisOf(expectation.rule);
      return [{ ...expectation, basis, actual }];
    })
    .sort((a, b) => a.step - b.step);
  const diverged = divergedAt(violations);
  return violations.filter(({ step }) => step <= diverged);
}
