import type { Mismatch } from "../comparison/expectation.js";
import { isOpenError } from "../report/outcome.js";
import { findingsByCause, placesOf } from "../report/problems.js";
import { SEVERITIES, type Finding, type Report, type ReportedCase } from "../report/report.js";
import { ruleOf } from "./describe.js";
import type { FoldedFinding } from "./rows.js";

/** Cases that are reported as one item. */
export interface Group {
  name: string;
  /** The first mismatch that put a case here. */
  example: Mismatch;
  cases: ReportedCase[];
}

function grouped(
  cases: readonly ReportedCase[],
  pick: (result: ReportedCase) => Mismatch[],
  nameOf: (mismatch: Mismatch) => string,
): Group[] {
  const pairs = cases.flatMap((result) => pick(result).map((mismatch) => ({ result, mismatch })));
  return [...Map.groupBy(pairs, ({ mismatch }) => nameOf(mismatch))].map(([name, members]) => ({
    name,
    example: members[0]!.mismatch,
    cases: [...new Set(members.map(({ result }) => result))],
  }));
}

/** The baseline entries that were met, by id. */
export function knownGroups({ cases }: Report): Group[] {
  return grouped(
    cases,
    ({ mismatches, notes }) => [...mismatches, ...notes].filter(({ known }) => known),
    ({ known }) => known!.id,
  );
}

/** The differences from practice rules that no entry explains, by rule. */
export function noteGroups({ cases }: Report): Group[] {
  return grouped(
    cases,
    ({ notes }) => notes.filter(({ known }) => !known),
    ({ rule }) => rule,
  );
}

/** The skipped cases by their reason, the commonest first. */
export function skipGroups({ cases }: Report): [reason: string, cases: ReportedCase[]][] {
  const skipped = cases.filter(({ status }) => status === "skipped");
  return [...Map.groupBy(skipped, ({ reason }) => reason ?? "no reason given")].sort(
    (a, b) => b[1].length - a[1].length,
  );
}

export function skipCounts(report: Report): [reason: string, count: number][] {
  return skipGroups(report).map(([reason, { length }]) => [reason, length]);
}

/** The findings that are not problems, one for each cause: warnings first, and waived ones last. */
export function otherFindings({ findings }: Report): FoldedFinding[] {
  const order = ({ severity, waived }: Finding): number =>
    waived === undefined ? SEVERITIES.indexOf(severity) : SEVERITIES.length;
  const groups = findingsByCause(findings.filter((finding) => !isOpenError(finding)));

  return groups
    .flatMap(([example, ...others]) => (example ? [{ ...example, also: placesOf(others) }] : []))
    .sort((a, b) => order(a) - order(b));
}

/** A case counts in each section that it cites, and goes against only those whose rules it broke. */
export function casesBySection(cases: readonly ReportedCase[]): Map<string, ReportedCase[]> {
  const pairs = cases.flatMap((result) => {
    const sections = [...result.rules, ...result.mismatches.map(({ rule }) => rule)].map(
      (rule) => ruleOf(rule).section,
    );
    return [...new Set(sections)].map((section) => ({ section, result: asSeenFrom(section, result) }));
  });
  return new Map(
    [...Map.groupBy(pairs, ({ section }) => section)].map(([section, members]) => [
      section,
      members.map(({ result }) => result),
    ]),
  );
}

function asSeenFrom(section: string, result: ReportedCase): ReportedCase {
  if (result.mismatches.length === 0 || result.status === "errored") return result;
  const own = result.mismatches.filter(({ rule }) => ruleOf(rule).section === section);
  return {
    ...result,
    status: own.length === 0 ? "passed" : own.every(({ known }) => known) ? "known" : "failed",
  };
}
