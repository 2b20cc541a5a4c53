import { problemsOf } from "../report/problems.js";
import { STATUSES, summarizeCases, type Report } from "../report/report.js";
import { headingOf, nameOf, nameOfFinding, tallyOf, titleOf, verdictOf } from "./describe.js";
import { noticesOf } from "./notices.js";
import { describeMismatch, findingRows, rowsAsText, STALE_ADVICE } from "./rows.js";
import { harmLabel, problemName, problemRows } from "./describe-problem.js";
import { knownGroups, noteGroups, otherFindings, skipCounts } from "./digest.js";
import { cellText, levelTables, MARK_LEGEND } from "./level-table.js";
import { fenced, inline, table } from "./markdown-text.js";

/** GitHub drops a job summary of over 1 MiB. With eight sections, this keeps the page below that. */
const SECTION_BYTES = 120_000;
const MOST_CASES = 20;

function section(title: string, blocks: readonly string[], separator = "\n\n"): string {
  const all = blocks.filter(Boolean);
  if (all.length === 0) return "";

  const shown: string[] = [];
  let room = SECTION_BYTES;
  for (const block of all) {
    const bytes = Buffer.byteLength(block) + separator.length;
    if (bytes > room) continue;
    shown.push(block);
    room -= bytes;
  }

  const more = shown.length < all.length ? "\n\nThere is more in the JSON and HTML reports." : "";
  return `## ${title}\n\n${shown.join(separator)}${more}`;
}

const tableSection = (title: string, heads: string[], rows: string[][]): string =>
  section(
    title,
    table(
      heads,
      rows.map((cells) => cells.map(inline)),
    ).split("\n"),
    "\n",
  );

function targetsOf(report: Report): string {
  if (report.cases.length === 0)
    return report.targets.map((target) => `- ${inline(titleOf(target))}`).join("\n");
  const rows = report.targets.map((target) => {
    const summary = summarizeCases(report.cases.filter((result) => result.target === target.name));
    return [inline(titleOf(target)), ...STATUSES.map((status) => String(summary[status]))];
  });
  return table(["Target", ...STATUSES], rows);
}

function sentBlocks(report: Report): string[] {
  const tables = report.command === "certify" ? levelTables(report) : [];
  return tables.flatMap(({ target, levels, rows }) => [
    table(
      [target, ...levels, "fields"].map(inline),
      rows.map(({ model, cells, names }) => [model, ...cells.map(cellText), names.join(", ")].map(inline)),
    ),
    MARK_LEGEND,
  ]);
}

/** A page for a job summary or a pull request. */
export function markdownReport(report: Report): string {
  const item = (title: string, text: string): string => `### ${inline(title)}\n\n${fenced(text)}`;
  const blocks = [
    `# ${inline(headingOf(report))}`,
    `**${verdictOf(report)}**: ${tallyOf(report)}`,
    ...noticesOf(report).map((notice) => `> ${inline(notice)}`),
    section(
      "Problems",
      problemsOf(report).map((problem) =>
        item(
          `${harmLabel(problem)}: ${problemName(report, problem)}`,
          rowsAsText(problemRows(problem, MOST_CASES)),
        ),
      ),
    ),
    section("Targets", [targetsOf(report)]),
    section("What was sent", sentBlocks(report)),
    section(
      "Findings",
      otherFindings(report).map((finding) =>
        item(`${finding.severity} ${nameOfFinding(report, finding)}`, rowsAsText(findingRows(finding))),
      ),
    ),
    tableSection(
      "Stale baseline entries",
      ["Entry", "Baseline", "Fix"],
      report.stale.map((entry) => [nameOf(report, entry), entry.file, STALE_ADVICE]),
    ),
    tableSection(
      "Notes on practice rules",
      ["Rule", "Cases", "Example"],
      noteGroups(report).map(({ name, cases, example }) => [
        name,
        String(cases.length),
        describeMismatch(example),
      ]),
    ),
    tableSection(
      "Known deviations",
      ["Entry", "Cases", "Reason"],
      knownGroups(report).map(({ name, cases, example }) => [
        name,
        String(cases.length),
        example.known!.reason,
      ]),
    ),
    tableSection(
      "Skipped",
      ["Reason", "Cases"],
      skipCounts(report).map(([reason, count]) => [reason, String(count)]),
    ),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
