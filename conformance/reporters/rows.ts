import { describeMatcher } from "../../src/releases/matcher.js";
import { describeValue } from "../../src/describe-value.js";
import type { Mismatch } from "../comparison/expectation.js";
import type { Scenario } from "../protocol/scenario.js";
import type { Finding, ReportedCase, StaleEntry } from "../report/report.js";
import { ruleOf } from "./describe.js";
import { clipped, listed } from "./wording.js";

/** The JSON report has a longer value whole. */
const LONGEST_VALUE = 2000;

export const shortened = (text: string): string => clipped(text, LONGEST_VALUE);

/** A label and its text. Each format lays these out in its own way. */
export type Row = [label: string, text: string];

export function scenarioRows({ steps, ...setup }: Scenario): Row[] {
  const show = (value: unknown): string => shortened(describeValue(value));
  const pairs = (step: object): string[] =>
    Object.entries(step).map(([key, value]) => `${key} ${show(value)}`);
  return [
    ...Object.entries(setup)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]): Row => [key, typeof value === "string" ? shortened(value) : show(value)]),
    ...steps.map((step, index): Row => [`step ${index + 1}`, pairs(step).join(", ")]),
  ];
}

/** The broken rule, with what it says. */
export function describeRule({ rule, statement = ruleOf(rule).statement }: Mismatch): string {
  return `${rule}: ${statement}`;
}

export function mismatchRows(mismatch: Mismatch): Row[] {
  const { field, step, expected, actual, known } = mismatch;
  return [
    ["rule", describeRule(mismatch)],
    ["field", `${field} after step ${step + 1}`],
    ["expected", shortened(describeMatcher(expected))],
    ["actual", shortened(describeValue(actual))],
    ...(known ? [["known", `${known.id}: ${known.reason}`] satisfies Row] : []),
  ];
}

export function describeMismatch({ field, expected, actual }: Mismatch): string {
  return `${field}: expected ${shortened(describeMatcher(expected))}, actual ${shortened(describeValue(actual))}`;
}

/** The mismatches that decided a case: the unexplained ones if it failed. */
export function decisiveMismatches({ status, mismatches }: ReportedCase): Mismatch[] {
  return status === "failed" ? mismatches.filter(({ known }) => !known) : mismatches;
}

const present = (rows: [string, string | undefined][]): Row[] =>
  rows.filter((row): row is Row => Boolean(row[1]));

/** All that there is to say about a case: what went wrong, what was played, and how to play it again. */
export function caseRows(result: ReportedCase): Row[] {
  const { status, reason, scenario, rerun } = result;
  const shown = status === "passed" ? result.notes : decisiveMismatches(result);
  return present([
    // A rule is stated once for a run of its fields.
    ...shown.flatMap((mismatch, index) =>
      mismatchRows(mismatch).slice(shown[index - 1]?.rule === mismatch.rule ? 1 : 0),
    ),
    [status === "errored" ? "error" : "reason", reason && shortened(reason)],
    ...(scenario ? scenarioRows(scenario) : []),
    ["rerun", rerun],
  ]);
}

/** A finding that stands for others with the same cause. */
export interface FoldedFinding extends Finding {
  /** Where the others are. */
  also?: string[];
}

const MOST_PLACES = 8;

export function findingRows({ message, evidence, fix, snippet, waived, also = [] }: FoldedFinding): Row[] {
  return present([
    ["finding", shortened(message)],
    ["evidence", evidence && shortened(evidence)],
    ["fix", fix],
    ["paste", snippet],
    ["waived", waived],
    ["also", listed(also, MOST_PLACES)],
  ]);
}

/** Rows as plain text, for formats that have no layout of their own. */
export function rowsAsText(rows: readonly Row[]): string {
  return rows
    .map(([label, text]) => `${label.padEnd(8)}  ${text.replaceAll("\n", `\n${" ".repeat(10)}`)}`)
    .join("\n");
}

export const STALE_ADVICE =
  "The target did not deviate as this entry says. Remove it, or run again with --update-baseline.";

export function staleRows({ file, reason }: StaleEntry): Row[] {
  return [
    ["baseline", file],
    ["reason", reason],
    ["fix", STALE_ADVICE],
  ];
}
