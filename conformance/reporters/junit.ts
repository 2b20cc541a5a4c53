import { printable } from "../text/printable.js";
import { isOpenError, isUnjudged, uncheckedTargets } from "../report/outcome.js";
import { problemsOf } from "../report/problems.js";
import type { Finding, Report, ReportedCase } from "../report/report.js";
import { headingOf, nameOfFinding } from "./describe.js";
import { lostGroups } from "./notices.js";
import {
  caseRows,
  decisiveMismatches,
  describeMismatch,
  findingRows,
  rowsAsText,
  shortened,
  STALE_ADVICE,
} from "./rows.js";
import { problemLine } from "./describe-problem.js";

/** How long a run took, in seconds. A report does not hold it, so that equal runs give equal reports. */
export interface Timing {
  total: number;
  byCase?: ReadonlyMap<string, number>;
}

interface TestCase {
  suite: string;
  name: string;
  outcome?: "failure" | "error" | "skipped";
  message?: string;
  details?: string;
  seconds?: number;
}

/** XML 1.0 has no way to write most control characters, lone surrogates or the last two code points. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"']|(?<=:):|(?<=##)\[/g, (character) => `&#${character.charCodeAt(0)};`);
}

const attribute = (text: string): string =>
  escaped(text).replace(/[\n\t]/g, (space) => `&#${space.charCodeAt(0)};`);

/** A known deviation is neither a pass nor a failure, which JUnit can only call skipped. */
const OUTCOMES = {
  passed: undefined,
  failed: "failure",
  errored: "error",
  skipped: "skipped",
  known: "skipped",
} as const;

function fromCase(result: ReportedCase): TestCase {
  const [first] = decisiveMismatches(result);
  const cause = first?.known
    ? `known deviation ${first.known.id}: ${first.known.reason}`
    : first && `${first.rule}: ${describeMismatch(first)}`;
  const reason = result.reason && shortened(result.reason);
  return {
    suite: `${result.target} ${result.suite}`,
    name: result.id,
    outcome: OUTCOMES[result.status],
    message: result.status === "failed" || result.status === "known" ? (cause ?? reason) : reason,
    details: result.status === "skipped" ? "" : rowsAsText(caseRows(result)),
  };
}

function outcomeOf(finding: Finding): TestCase["outcome"] {
  if (isOpenError(finding)) return "failure";
  if (isUnjudged(finding)) return "error";

  return finding.waived === undefined ? undefined : "skipped";
}

function fromFinding(report: Report, finding: Finding): TestCase {
  return {
    suite: `${finding.target ?? report.subject ?? "certify"} findings`,
    name: nameOfFinding(report, finding),
    outcome: outcomeOf(finding),
    message: shortened(finding.message),
    details: rowsAsText(findingRows(finding)),
  };
}

function testCasesOf(report: Report, timing?: Timing): TestCase[] {
  const requests = report.command === "certify" ? report.payloads : [];
  return [
    ...report.cases.map((result) => ({ ...fromCase(result), seconds: timing?.byCase?.get(result.id) })),
    ...requests.map(({ target, model, level, fields }) => ({
      suite: `${target} requests`,
      name: `${model} at ${level} makes a request`,
      details: shortened(JSON.stringify(fields)),
    })),
    ...report.findings.map((finding) => fromFinding(report, finding)),
    ...report.stale.map(({ id, reason, file }): TestCase => ({
      suite: `baseline ${file}`,
      name: id,
      outcome: "failure",
      message: STALE_ADVICE,
      details: reason,
    })),
    ...lostGroups(report).map(({ file, notice, reason }): TestCase => ({
      suite: `baseline ${file}`,
      name: `checks what it did before: ${reason}`,
      outcome: "failure",
      message: notice,
    })),
    ...uncheckedTargets(report).map((name): TestCase => ({
      suite: name,
      name: "checks something",
      outcome: "failure",
      message: "Nothing was checked.",
    })),
  ];
}

function count(tests: readonly TestCase[], outcome: TestCase["outcome"]): number {
  return tests.filter((test) => test.outcome === outcome).length;
}

function totals(tests: readonly TestCase[]): string {
  return `tests="${tests.length}" failures="${count(tests, "failure")}" errors="${count(tests, "error")}"`;
}

const time = (seconds = 0): string => `time="${seconds.toFixed(3)}"`;

function testCaseXml({ suite, name, outcome, message = "", details = "", seconds }: TestCase): string {
  const body = outcome
    ? `<${outcome} message="${attribute(message)}">${escaped(details)}</${outcome}>`
    : details && `<system-out>${escaped(details)}</system-out>`;
  return `    <testcase classname="${attribute(suite)}" name="${attribute(name)}" ${time(seconds)}>${body}</testcase>`;
}

function suiteXml(name: string, tests: readonly TestCase[]): string[] {
  const seconds = tests.reduce((sum, test) => sum + (test.seconds ?? 0), 0);
  return [
    `  <testsuite name="${attribute(name)}" ${totals(tests)} skipped="${count(tests, "skipped")}" ${time(seconds)}>`,
    ...tests.map(testCaseXml),
    "  </testsuite>",
  ];
}

/** A suite with no tests, because each case is counted already. */
function problemsXml(report: Report): string[] {
  const lines = problemsOf(report).map((problem) => problemLine(report, problem));
  if (lines.length === 0) return [];
  return [
    `  <testsuite name="problems" ${totals([])} skipped="0" ${time()}>`,
    `    <system-out>${escaped(lines.join("\n"))}</system-out>`,
    "  </testsuite>",
  ];
}

export function junitReport(report: Report, timing?: Timing): string {
  const tests = testCasesOf(report, timing);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    // Jenkins's schema allows `skipped` on a suite, and not here.
    `<testsuites name="${attribute(headingOf(report))}" ${totals(tests)} ${time(timing?.total)}>`,
    ...problemsXml(report),
    ...[...Map.groupBy(tests, ({ suite }) => suite)].flatMap(([name, members]) => suiteXml(name, members)),
    "</testsuites>\n",
  ].join("\n");
}
