import { hasPassed, isOpenError, isProblem } from "../../runner/outcome.js";
import type { Finding, Report, ReportedCase } from "../../runner/report.js";
import {
  caseRows,
  counted,
  describeMismatch,
  findingRows,
  headingOf,
  nameOf,
  noticesOf,
  placeOf,
  ruleOf,
  STALE_ADVICE,
  tallyOf,
  titleOf,
  verdictOf,
  type Row,
} from "../describe.js";
import { knownGroups, noteGroups, skipCounts, sortedFindings } from "../digest.js";
import { levelTables, MARK_LEGEND } from "../level-table.js";
import { indented, oneLine, page, rowLines, wrapped, type Screen } from "./layout.js";
import { tableLines } from "./table.js";

export function problemLines(name: string, result: ReportedCase, screen: Screen): string[] {
  const { paint } = screen;
  return [
    `${paint.red.bold(result.status === "errored" ? "ERROR" : "FAIL")} ${paint.bold(oneLine(name))}`,
    ...rowLines(caseRows(result), screen),
  ];
}

function findingLines(report: Report, finding: Finding, screen: Screen): string[] {
  const { paint } = screen;
  const label = finding.waived === undefined ? finding.severity : "waived";
  const colour = isOpenError(finding) ? paint.red : label === "warning" ? paint.yellow : paint.dim;
  return [
    `${colour.bold(label.toUpperCase())} ${paint.bold(oneLine(finding.check))} ${oneLine(placeOf(report, finding))}`.trimEnd(),
    ...rowLines(findingRows(finding), screen),
  ];
}

function asideBlocks(report: Report, screen: Screen): string[][] {
  const titled = (title: string, lines: string[]): string[] =>
    lines.length > 0
      ? [...wrapped(title, screen.width).map((line) => screen.paint.bold(line)), ...lines]
      : [];
  const notes = noteGroups(report).flatMap(({ name, example, cases }) => {
    const rows: Row[] = [
      ["example", describeMismatch(example)],
      ["rerun", cases[0]!.rerun ?? cases[0]!.id],
    ];
    return [
      ...indented(`${name} (${counted(cases.length, "case")}): ${ruleOf(name).statement}`, screen),
      ...rowLines(rows, screen),
    ];
  });
  const known = knownGroups(report).flatMap(({ name, example, cases }) => [
    ...indented(`${name} (${counted(cases.length, "case")})`, screen),
    ...indented(example.known!.reason, screen, 4).map((line) => screen.paint.dim(line)),
  ]);
  const skips = skipCounts(report).flatMap(([reason, count]) =>
    indented(`${counted(count, "case")}: ${reason}`, screen),
  );
  return [
    titled("Notes on practice rules, which fail only under --strict", notes),
    titled("Known deviations", known),
    titled("Skipped", skips),
  ];
}

/** Failures first, and the verdict on the last line. */
export function terminalReport(report: Report, screen: Screen): string {
  const { paint, width } = screen;
  const tables = report.command === "certify" ? levelTables(report) : [];
  return page([
    report.subject ? [paint.bold(oneLine(headingOf(report)))] : [],
    ...tables.map((table) => [paint.bold(`Sent on ${oneLine(table.target)}`), ...tableLines(table, screen)]),
    tables.length > 0 ? indented(MARK_LEGEND, screen).map((line) => paint.dim(line)) : [],
    ...report.cases.filter(isProblem).map((result) => problemLines(nameOf(report, result), result, screen)),
    ...sortedFindings(report).map((finding) => findingLines(report, finding, screen)),
    ...report.stale.map(({ id, reason, file }) => [
      `${paint.red.bold("STALE")} ${paint.bold(oneLine(id))}`,
      ...rowLines(
        [
          ["baseline", file],
          ["reason", reason],
          ["fix", STALE_ADVICE],
        ],
        screen,
      ),
    ]),
    ...asideBlocks(report, screen),
    [
      ...report.targets.map(
        (target) =>
          titleOf(target) + (report.shard ? ` · shard ${report.shard.index}/${report.shard.count}` : ""),
      ),
      ...noticesOf(report),
    ]
      .flatMap((line) => wrapped(line, width))
      .concat(`${(hasPassed(report) ? paint.green : paint.red).bold(verdictOf(report))} ${tallyOf(report)}`),
  ]);
}
