import { afterAll, describe, test } from "vitest";
import { titleOf } from "../reporters/describe.js";
import { noticesOf } from "../reporters/notices.js";
import { caseRows, rowsAsText, staleRows } from "../reporters/rows.js";
import { printable } from "../text/printable.js";
import { isProblem, uncheckedTargets } from "../report/outcome.js";
import type { ReportedCase } from "../report/report.js";
import { bySetup } from "../runner/run-checks.js";
import { openTrial } from "../run/open-trial.js";
import { planRun, type RunPlan } from "../run/run-suites.js";
import type { Selection } from "../suites/select-checks.js";
import type { Target } from "../targets/target.js";

/** A real gateway may have to start within a test, and a property plays many scenarios. */
const DEFAULT_TIMEOUT_MS = 600_000;

/** The options of `thinkcheck run`. */
export interface SuiteOptions extends Selection {
  /** A name as on the command line, or a target of your own. It is closed after the tests. */
  target: string | Target;
  spec?: string;
  plugins?: string[];
  /** A file of known deviations, or `bundled`. */
  baseline?: string;
  strict?: boolean;
  /** For each test, in milliseconds. Default: ten minutes. */
  timeout?: number;
}

function registerTests(plan: RunPlan, { target, timeout = DEFAULT_TIMEOUT_MS }: SuiteOptions): void {
  const results = new Map<string, ReportedCase>();
  for (const check of plan.checks.toSorted(bySetup)) {
    test(check.id, { timeout }, async ({ skip }) => {
      const result = (await plan.run([check]))[0]!;
      results.set(check.id, result);
      // The command line cannot name a target that is an object.
      const rerun =
        typeof target === "string"
          ? result.rerun
          : result.seed === undefined
            ? undefined
            : `seed: ${result.seed}`;
      if (isProblem(result))
        throw new Error(printable(`${result.status}\n${rowsAsText(caseRows({ ...result, rerun }))}`));
      if (result.status === "skipped") skip(printable(result.reason ?? "skipped"));
      if (result.status === "known") skip(printable(`known deviation ${result.mismatches[0]?.known?.id}`));
    });
  }
  test("the run checks something and leaves no stale baseline entry", ({ skip }) => {
    if (results.size < plan.checks.length) skip("only some of the cases ran");
    const report = plan.report([...results.values()]);
    const faults = [
      ...(uncheckedTargets(report).length + report.lost.length > 0 ? noticesOf(report) : []),
      ...report.stale.map((entry) => `stale entry ${entry.id}\n${rowsAsText(staleRows(entry))}`),
    ];
    if (faults.length > 0) throw new Error(printable(faults.join("\n\n")));
  });
}

/**
 * Registers a Vitest test for each golden case and property. Await it at the top of a test file.
 * A case that the target cannot play, or that the baseline explains, is skipped with its reason.
 */
export async function registerSuites(options: SuiteOptions): Promise<void> {
  const settings = { ...options, plugin: options.plugins };
  const trial = await openTrial(settings);
  const { target, spec } = trial;
  try {
    const plan = await planRun(trial, settings);
    const title = titleOf({ name: target.name, spec: spec.revision, release: target.release });
    describe(title, { concurrent: false, shuffle: false }, () => {
      afterAll(() => target.close(), DEFAULT_TIMEOUT_MS);
      registerTests(plan, options);
    });
  } catch (error) {
    await target.close();
    throw error;
  }
}
