import { join } from "node:path";
import JSON5 from "json5";
import type { Spec } from "../../../src/spec/revisions.js";
import type { Mismatch } from "../../comparison/expectation.js";
import { writeOutput } from "../../files/output-file.js";
import type { CaseResult } from "../../report/report.js";
import { FIXTURE_VERSION } from "./fixture.js";

function expectOf(mismatches: Mismatch[]): Record<string, object> {
  const expect: Record<string, object> = {};
  for (const { rule, field, expected } of mismatches) expect[rule] = { [field]: expected, ...expect[rule] };
  return expect;
}

/**
 * Writes a failed case as a fixture file that `--fixtures` runs, and gives its path. It expects what the
 * target got wrong. A case that did not fail has nothing to save.
 */
export function saveFixture(folder: string, result: CaseResult, spec: Spec): string | undefined {
  const { status, scenario, seed } = result;
  if (status !== "failed" || !scenario) return undefined;
  // A property's known mismatches come from other scenarios.
  const unexplained = result.mismatches.filter(({ known }) => !known);
  const steps = scenario.steps.map((step, index) => {
    const own = unexplained.filter((mismatch) => mismatch.step === index);
    return own.length > 0 ? { ...step, expect: expectOf(own) } : step;
  });

  const id = seed === undefined ? result.id : `${result.id}/seed-${seed}`;
  const cases = [{ id, revisions: [spec.revision], ...scenario, steps }];
  const file = join(folder, `${encodeURIComponent(id).replaceAll("%2F", "--").replaceAll("*", "%2A")}.json5`);
  writeOutput(file, `${JSON5.stringify({ version: FIXTURE_VERSION, cases }, { space: 2, quote: '"' })}\n`);
  return file;
}
