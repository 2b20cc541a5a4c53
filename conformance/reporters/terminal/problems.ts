import type { DetailedProblem } from "../../report/problems.js";
import type { Report } from "../../report/report.js";
import { briefProblemRows, harmLabel, problemName } from "../describe-problem.js";
import { oneLine, rowLines, wrapped, type Screen } from "./layout.js";

export function problemLines(
  report: Pick<Report, "targets">,
  problem: DetailedProblem,
  screen: Screen,
): string[] {
  const { paint, width } = screen;
  const label = harmLabel(problem).toUpperCase();
  const [first = "", ...rest] = wrapped(`${label} ${oneLine(problemName(report, problem))}`, width);

  return [
    paint.bold(paint.red(label) + first.slice(label.length)),
    ...rest.map((line) => paint.bold(line)),
    ...rowLines(briefProblemRows(problem), screen),
  ];
}
