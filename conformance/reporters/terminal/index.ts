import { hasPassed } from "../../report/outcome.js";
import { problemsOf } from "../../report/problems.js";
import type { Finding, Report } from "../../report/report.js";
import { headingOf, nameOf, nameOfFinding, ruleOf, tallyOf, titleOf, verdictOf } from "../describe.js";
import { noticesOf } from "../notices.js";
import { describeMismatch, findingRows, staleRows } from "../rows.js";
import { knownGroups, noteGroups, otherFindings, skipCounts } from "../digest.js";
import { levelTables, MARK_LEGEND } from "../level-table.js";
import { counted } from "../wording.js";
import { indented, item, oneLine, page, rowLines, titled, wrapped, type Screen } from "./layout.js";
import { problemLines } from "./problems.js";
import { tableLines } from "./table.js";

const MOST_SKIP_REASONS = 10;

function findingLines(report: Report, finding: Finding, screen: Screen): string[] {
  const { paint } = screen;
  const label = finding.waived === undefined ? finding.severity : "waived";
  const colour = label === "warning" ? paint.yellow : paint.dim;
  return item(colour, label.toUpperCase(), nameOfFinding(report, finding), findingRows(finding), screen);
}

function asideBlocks(report: Report, screen: Screen): string[][] {
  const notes = noteGroups(report).flatMap(({ name, example, cases }) => [
    ...indented(`${name} (${counted(cases.length, "case")}): ${ruleOf(name).statement}`, screen),
    ...rowLines(
      [
        ["example", describeMismatch(example)],
        ["rerun", cases[0]!.rerun ?? cases[0]!.id],
      ],
      screen,
    ),
  ]);
  const known = knownGroups(report).flatMap(({ name, example, cases }) => [
    ...indented(`${name} (${counted(cases.length, "case")})`, screen),
    ...indented(example.known!.reason, screen, 4).map((line) => screen.paint.dim(line)),
  ]);
  const reasons = skipCounts(report);
  const unlisted = reasons.splice(MOST_SKIP_REASONS).reduce((sum, [, count]) => sum + count, 0);
  if (unlisted > 0) reasons.push(["other reasons, which the JSON and HTML reports give", unlisted]);
  const skips = reasons.flatMap(([reason, count]) =>
    indented(`${counted(count, "case")}: ${reason}`, screen),
  );
  return [
    titled("Notes on practice rules, which --strict would fail", notes, screen),
    titled("Known deviations", known, screen),
    titled("Skipped", skips, screen),
  ];
}

function closingLines(report: Report, { paint, width }: Screen): string[] {
  const shard = report.shard ? ` · shard ${report.shard.index}/${report.shard.count}` : "";
  const facts = [...report.targets.map((target) => titleOf(target) + shard), ...noticesOf(report)];
  const colour = hasPassed(report) ? paint.green : paint.red;
  const verdict = verdictOf(report);
  return [
    ...facts.flatMap((line) => wrapped(line, width)),
    wrapped(`${verdict} ${tallyOf(report)}`, width)
      .join("\n")
      .replace(verdict, colour.bold(verdict)),
  ];
}

/** Problems first, and the verdict on the last line. */
export function terminalReport(report: Report, screen: Screen): string {
  const { paint } = screen;
  const tables = report.command === "certify" ? levelTables(report) : [];
  return page([
    report.subject ? [paint.bold(oneLine(headingOf(report)))] : [],
    ...problemsOf(report).map((problem) => problemLines(report, problem, screen)),
    ...tables.map((table) => titled(`Sent on ${table.target}`, tableLines(table, screen), screen)),
    tables.length > 0 ? indented(MARK_LEGEND, screen).map((line) => paint.dim(line)) : [],
    ...otherFindings(report).map((finding) => findingLines(report, finding, screen)),
    ...report.stale.map((entry) => item(paint.red, "STALE", nameOf(report, entry), staleRows(entry), screen)),
    ...asideBlocks(report, screen),
    closingLines(report, screen),
  ]);
}
