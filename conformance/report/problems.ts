import { THINKING_LEVELS } from "../../src/spec/levels.js";
import type { Mismatch } from "../comparison/expectation.js";
import { byCause, isDirect, type Symptom } from "./causes.js";
import { byHarm, harmOfCheck } from "./harm.js";
import { isOpenError } from "./outcome.js";
import { brief, problemTitle } from "./problem-title.js";
import type { Finding, Problem, Report, ReportedCase } from "./report.js";

/** A problem with what it was derived from. In each list, the example comes first. */
export interface DetailedProblem extends Problem {
  results: ReportedCase[];
  mismatches: Mismatch[];
  findings: Finding[];
}

type Results = Pick<Report, "targets" | "cases" | "findings">;

const LONGEST_TITLE = 160;

const sizeOf = ({ result }: Symptom): number => JSON.stringify(result.scenario ?? "").length;

/** A written case reads better than a generated one, whatever its size. */
function byExample(a: Symptom, b: Symptom): number {
  return (
    byHarm(a, b) ||
    a.result.suite.localeCompare(b.result.suite, "en") ||
    Number(isDirect(b)) - Number(isDirect(a)) ||
    sizeOf(a) - sizeOf(b)
  );
}

function fromSymptoms(symptoms: readonly Symptom[]): DetailedProblem {
  const sorted = symptoms.toSorted(byExample);
  const { result, mismatch, harm, likely } = sorted[0]!;
  const results = [...new Set(sorted.map((symptom) => symptom.result))];

  return {
    id: likely?.id ?? mismatch.rule,
    title: problemTitle(mismatch, harm),
    harm,
    rule: mismatch.rule,
    target: result.target,
    cases: results.map(({ id }) => id),
    likelyCause: likely?.reason,
    results,
    mismatches: sorted.map((symptom) => symptom.mismatch),
    findings: [],
  };
}

const firstLineOf = ({ reason = "The target failed." }: ReportedCase): string => reason.split("\n")[0] ?? "";

function fromErrors(results: ReportedCase[]): DetailedProblem {
  const example = results[0]!;

  return {
    id: "errored",
    title: brief(firstLineOf(example), LONGEST_TITLE),
    harm: "not-checked",
    rule: example.rules[0] ?? "",
    target: example.target,
    cases: results.map(({ id }) => id),
    results,
    mismatches: [],
    findings: [],
  };
}

const LEVEL = new RegExp(String.raw`\b(?:${THINKING_LEVELS.join("|")})\b(?:, )?`, "g");

/** Findings that say the same about other models or levels have one cause. */
export function findingsByCause(findings: readonly Finding[]): Finding[][] {
  const groups = Map.groupBy(findings, ({ target, check, severity, waived, message }) =>
    JSON.stringify([target, check, severity, waived, message.replace(LEVEL, "")]),
  );
  return [...groups.values()];
}

/** Each model that the findings are about, with its level where there is one. */
export function placesOf(findings: readonly Finding[]): string[] {
  const places = findings.flatMap(({ model, level }) =>
    model ? [level ? `${model} at ${level}` : model] : [],
  );

  return [...new Set(places)];
}

function fromFindings(findings: Finding[]): DetailedProblem {
  const { check, message, target } = findings[0]!;

  return {
    id: check,
    title: message,
    harm: harmOfCheck(check),
    rule: check,
    target,
    cases: placesOf(findings),
    results: [],
    mismatches: [],
    findings,
  };
}

function withUniqueIds(problems: readonly DetailedProblem[]): DetailedProblem[] {
  const counts = new Map<string, number>();

  return problems.map((problem) => {
    const count = (counts.get(problem.id) ?? 0) + 1;
    counts.set(problem.id, count);
    return count === 1 ? problem : { ...problem, id: `${problem.id}~${count}` };
  });
}

/** What fails a report, one item for each cause on each target, worst first. A baseline's own entries are left out. */
export function problemsOf({ targets, cases, findings }: Results): DetailedProblem[] {
  const ofCases = targets.flatMap((target) => {
    const own = (status: ReportedCase["status"]): ReportedCase[] =>
      cases.filter((result) => result.target === target.name && result.status === status);

    // Errors that differ only in a number, such as a port, are one.
    const errors = Map.groupBy(own("errored"), (result) => firstLineOf(result).replace(/\d+/g, "0"));
    return [...byCause(own("failed"), target).map(fromSymptoms), ...[...errors.values()].map(fromErrors)];
  });
  const problems = [...ofCases, ...findingsByCause(findings.filter(isOpenError)).map(fromFindings)];

  return withUniqueIds(problems.sort((a, b) => byHarm(a, b) || b.cases.length - a.cases.length));
}

export function withoutDetail({ id, title, harm, rule, target, cases, likelyCause }: Problem): Problem {
  return { id, title, harm, rule, target, cases, likelyCause };
}
