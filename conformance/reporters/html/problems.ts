import type { DetailedProblem } from "../../report/problems.js";
import type { Problem, Report } from "../../report/report.js";
import { nameOfFinding } from "../describe.js";
import { describeMismatch, findingRows, shortened, type Row } from "../rows.js";
import { harmLabel, problemName, problemRows } from "../describe-problem.js";
import { counted } from "../wording.js";
import type { CaseIndex } from "./case-index.js";
import { definitionsOf, itemOf } from "./item.js";
import { html, type Markup } from "./markup.js";

/** With more problems than this, all are folded, so that their titles fit on one screen. */
const MOST_OPEN = 3;

/** An id that needs no escaping in a URL. */
export function anchorOf({ id }: Problem): string {
  return `problem-${id.replace(/[^\w.~-]/g, (character) => `_${character.charCodeAt(0)}_`)}`;
}

/** Each case after the example, with its own wrong answer and command. */
function otherCases(report: Report, { results, mismatches, findings }: DetailedProblem): Markup | undefined {
  const own = new Set(mismatches);
  const ofResults = results
    .slice(1)
    .map(({ id, mismatches: all, reason, rerun }): Row[] => [
      ["case", id],
      ...all
        .filter((mismatch) => own.has(mismatch))
        .map((mismatch): Row => ["wrong", describeMismatch(mismatch)]),
      ...(reason ? [["error", shortened(reason)] satisfies Row] : []),
      ...(rerun ? [["rerun", rerun] satisfies Row] : []),
    ]);
  const ofFindings = findings
    .slice(1)
    .map((finding): Row[] => [["case", nameOfFinding(report, finding)], ...findingRows(finding)]);
  const others = [...ofResults, ...ofFindings];
  if (others.length === 0) return undefined;

  return html`<details class="others">
    <summary>${counted(others.length, "other case")}</summary>
    ${others.map(definitionsOf)}
  </details>`;
}

export function problemItems(
  report: Report,
  problems: readonly DetailedProblem[],
  index: CaseIndex,
): Markup[] {
  return problems.map((problem) => {
    const { harm, rule, cases, results, findings } = problem;
    return itemOf({
      tone: harm === "not-checked" ? "errored" : harm === "wording" ? "warning" : "failed",
      label: harmLabel(problem),
      name: problemName(report, problem),
      hint: [rule, cases.length > 0 && counted(cases.length, "case")].filter(Boolean).join(" · "),
      rows: problemRows({ ...problem, cases: cases.slice(0, 1) }),
      attributes: index.itemOf(
        results,
        findings.flatMap(({ check, model }) => [check, model]),
      ),
      anchor: anchorOf(problem),
      open: problems.length <= MOST_OPEN,
      more: otherCases(report, problem),
    });
  });
}
