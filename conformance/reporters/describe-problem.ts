import type { DetailedProblem } from "../report/problems.js";
import type { Problem, Report } from "../report/report.js";
import { caseRows, findingRows, scenarioRows, shortened, type Row } from "./rows.js";
import { clipped, counted, listed } from "./wording.js";

export const harmLabel = ({ harm }: Problem): string => harm.replace("-", " ");

/** A problem's title, with its target where a report has several. */
export function problemName(report: Pick<Report, "targets">, { title, target }: Problem): string {
  return report.targets.length > 1 && target ? `${target}: ${shortened(title)}` : shortened(title);
}

function exampleRows({
  results: [result],
  mismatches: [mismatch],
  findings: [finding],
}: DetailedProblem): Row[] {
  // A finding's message is the title.
  if (finding) return [["check", finding.check], ...findingRows(finding).slice(1)];
  return result ? caseRows({ ...result, mismatches: mismatch ? [mismatch] : [] }) : [];
}

/** A problem's example in full, and the names of as many of its cases as `most`. */
export function problemRows(problem: DetailedProblem, most?: number): Row[] {
  const { cases, likelyCause } = problem;
  const rows = exampleRows(problem);
  if (likelyCause) rows.unshift(["likely", likelyCause]);
  if (cases.length > 0) rows.push([cases.length === 1 ? "case" : "cases", listed(cases, most)]);
  return rows;
}

/** The same in fewer lines: the example's setup and steps share one. */
export function briefProblemRows(problem: DetailedProblem): Row[] {
  const [result] = problem.results;
  const scenario = result?.scenario ? scenarioRows(result.scenario) : [];
  const labels = new Set(scenario.map(([label]) => label));
  const parts = scenario.map(([label, text]) =>
    clipped(label.startsWith("step") ? text : `${label} ${text}`),
  );

  return problemRows(problem).flatMap((row): Row[] => {
    if (!labels.has(row[0])) return [row];
    return row[0] === scenario[0]?.[0] ? [["example", parts.join("; ")]] : [];
  });
}

export function problemLine(report: Report, problem: Problem): string {
  return `${harmLabel(problem)}: ${problemName(report, problem)} (${counted(problem.cases.length, "case")})`;
}
