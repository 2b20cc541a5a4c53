import pMap from "p-map";
import type { Check, Trial } from "./check.js";
import { summarizeCases, type CaseResult, type RunReport } from "./report.js";

/** Runs checks on a target. The report lists them in the order given, however they were scheduled. */
export async function runChecks(
  trial: Trial,
  checks: readonly Check[],
  onResult?: (result: CaseResult) => void,
): Promise<RunReport> {
  const { target, spec } = trial;
  const results = new Map<Check, CaseResult>();
  await pMap(
    checks.toSorted((a, b) => (a.setupKey < b.setupKey ? -1 : Number(a.setupKey > b.setupKey))),
    async (check) => {
      const result = { id: check.id, suite: check.suite, rules: check.rules, ...(await check.run(trial)) };
      results.set(check, result);
      onResult?.(result);
    },
    { concurrency: target.concurrency },
  );
  const cases = checks.map((check) => results.get(check)!);
  return {
    spec: spec.revision,
    target: target.name,
    release: target.release,
    summary: summarizeCases(cases),
    cases,
  };
}
