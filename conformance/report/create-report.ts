import { problemsOf, withoutDetail } from "./problems.js";
import { REPORT_VERSION, summarizeCases, type Report } from "./report.js";

type ReportParts = Pick<Report, "command" | "targets"> &
  Partial<Pick<Report, "subject" | "shard" | "findings" | "stale" | "lost" | "payloads" | "cases">>;

/** Needs at least one target. The summary and the problems are derived, also for a report that was stored. */
export function createReport(parts: ReportParts): Report {
  const { command, subject, shard, targets } = parts;
  const { findings = [], stale = [], lost = [], payloads = [], cases = [] } = parts;
  const spec = targets[0]!.spec;
  const summary = summarizeCases(cases);
  return {
    version: REPORT_VERSION,
    command,
    spec,
    subject,
    shard,
    targets,
    summary,
    problems: problemsOf({ targets, cases, findings }).map(withoutDetail),
    findings,
    stale,
    lost,
    payloads,
    cases,
  };
}
