import { printable } from "../text/printable.js";
import { uncheckedTargets } from "../report/outcome.js";
import { problemsOf } from "../report/problems.js";
import type { Report } from "../report/report.js";
import { nameOfFinding } from "./describe.js";
import { lostGroups } from "./notices.js";
import { findingRows, mismatchRows, rowsAsText, STALE_ADVICE } from "./rows.js";
import { harmLabel, problemName, problemRows } from "./describe-problem.js";
import { noteGroups, otherFindings } from "./digest.js";
import { counted } from "./wording.js";

const escaped = (text: string, special: RegExp): string =>
  printable(text).replace(special, encodeURIComponent);

function annotation(level: string, title: string, message: string): string {
  return `::${level} title=${escaped(title, /[%\n:,]/g)}::${escaped(message, /[%\n]/g)}\n`;
}

/** Workflow commands, which GitHub Actions shows as annotations. It keeps ten of each level, so the gravest go first. */
export function githubReport(report: Report): string {
  return [
    ...uncheckedTargets(report).map((name) => annotation("error", name, "Nothing was checked.")),
    ...lostGroups(report).map(({ notice }) => annotation("error", "No longer checked", notice)),
    ...problemsOf(report).map((problem) =>
      annotation(
        "error",
        `${harmLabel(problem)}: ${problemName(report, problem)}`,
        rowsAsText(problemRows(problem)),
      ),
    ),
    ...report.stale.map(({ id, file }) => annotation("error", `Stale entry ${id} in ${file}`, STALE_ADVICE)),
    ...otherFindings(report)
      .filter(({ waived }) => waived === undefined)
      .map((finding) =>
        annotation(
          finding.severity === "note" ? "notice" : finding.severity,
          nameOfFinding(report, finding),
          rowsAsText(findingRows(finding)),
        ),
      ),
    ...noteGroups(report).map(({ name, example, cases }) =>
      annotation("notice", `${name} (${counted(cases.length, "case")})`, rowsAsText(mismatchRows(example))),
    ),
  ].join("");
}
