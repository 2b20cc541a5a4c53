import { divergedAt } from "../comparison/expectation.js";
import type { CaseResult, Finding, Report } from "./report.js";

export const isProblem = ({ status }: CaseResult): boolean => status === "failed" || status === "errored";

export const isOpenError = ({ severity, waived }: Finding): boolean =>
  severity === "error" && waived === undefined;

/** Whether a finding says that a model could not be judged. That blames no plugin, but it is no pass. */
export const isUnjudged = ({ check, waived }: Finding): boolean =>
  (check === "request.route" || check === "request.unfinished") && waived === undefined;

/** The targets on which nothing was checked. */
export function uncheckedTargets({ targets, cases, payloads, findings }: Report): string[] {
  const judged = cases.filter(({ status }) => status !== "skipped");
  const checked = new Set(
    [...judged, ...payloads, ...findings.filter(isOpenError)].map(({ target }) => target),
  );
  // An error that names no target is about all of them.
  if (checked.has(undefined)) return [];

  return targets
    .filter(({ name, profilesOnly }) => !checked.has(name) && !profilesOnly)
    .map(({ name }) => name);
}

/** Whether the command should exit 0. */
export function hasPassed(report: Report): boolean {
  return (
    !report.cases.some(isProblem) &&
    !report.findings.some(isOpenError) &&
    !report.findings.some(isUnjudged) &&
    report.stale.length === 0 &&
    report.lost.length === 0 &&
    uncheckedTargets(report).length === 0
  );
}

/** The last step of a case that was compared, else Infinity. */
export function comparedUpTo({ mismatches, notes }: CaseResult): number {
  return divergedAt([...mismatches, ...notes]);
}
