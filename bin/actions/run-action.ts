import { loadBaseline, namedBaseline } from "../../conformance/baselines/baseline-file.js";
import { BaselineUpdate } from "../../conformance/baselines/update-baseline.js";
import { planOutputs, writeReports } from "../../conformance/reporters/index.js";
import { assertWritable, assertWritableFolder } from "../../conformance/files/output-file.js";
import { counted } from "../../conformance/reporters/wording.js";
import { hasPassed } from "../../conformance/report/outcome.js";
import type { Report } from "../../conformance/report/report.js";
import { runSuites, type RunSettings } from "../../conformance/run/run-suites.js";
import { saveFixture } from "../../conformance/suites/golden/save-fixture.js";
import { openTarget } from "../../conformance/targets/open-target.js";
import { InputError } from "../../src/errors.js";
import type { Spec } from "../../src/spec/revisions.js";
import { closeAfter } from "../close-on-signal.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { showProgress } from "../progress.js";
import { RunProgress } from "./run-progress.js";

export interface RunOptions extends RunSettings {
  target: string;
  workers?: number;
  strict?: boolean;
  updateBaseline?: boolean;
  saveFixtures?: string;
  reporter?: string[];
}

/** The user's own baseline file, as opposed to a bundled one. */
function ownBaseline({ baseline, updateBaseline: update, shard }: RunOptions): string | undefined {
  const file = baseline === "bundled" ? undefined : baseline;
  if (!update) return file;
  if (!file)
    throw new InputError("--update-baseline needs a file of your own to write. Add --baseline FILE.");
  if (shard) throw new InputError("--update-baseline needs the whole run. Leave out --shard.");
  assertWritable(file);
  return file;
}

function save(update: BaselineUpdate, before: Report, { baseline, target, plugin }: RunOptions): Report {
  const report = update.save(before, { target, plugins: plugin });
  showProgress(
    `${baseline}: ${counted(update.added.length, "entry", "entries")} added, ${before.stale.length} removed.`,
  );
  if (update.added.length > 0) showProgress("Write the reason of each new entry where it says FILL IN.");
  return report;
}

function saveFixtures(folder: string, { cases }: Report, spec: Spec): void {
  const files = cases.flatMap((result) => saveFixture(folder, result, spec) ?? []);
  if (files.length > 0)
    showProgress(`Saved ${counted(files.length, "failure")} in ${folder}. --fixtures runs them.`);
}

/** All that can be refused is refused before the target is opened, which may take minutes. */
export async function run(options: RunOptions): Promise<ExitCode> {
  const file = ownBaseline(options);
  const own = file === undefined ? undefined : loadBaseline(file, { update: options.updateBaseline });
  const outputs = planOutputs(options.reporter, file === undefined ? [] : [file]);
  const update = file !== undefined && options.updateBaseline ? new BaselineUpdate(file) : undefined;
  if (options.saveFixtures !== undefined) assertWritableFolder(options.saveFixtures);

  const progress = new RunProgress();
  const { target, spec } = await openTarget(options.target, {
    revision: options.spec,
    plugins: options.plugin,
    workers: options.workers,
    onProgress: progress.message,
  });
  const result = await closeAfter(
    () => {
      const baseline =
        own ?? (options.baseline === undefined ? undefined : namedBaseline(options.baseline, target.release));
      const trial = { target, spec, deviations: baseline?.deviations ?? [], strict: options.strict ?? false };
      return runSuites({ ...trial, learn: update?.learn }, options, progress.result);
    },
    () => {
      progress.clear();
      return target.close();
    },
  );

  let report = result;
  try {
    if (update) report = save(update, result, options);
    if (options.saveFixtures !== undefined) saveFixtures(options.saveFixtures, report, spec);
  } finally {
    // A file that could not be saved must not cost the result of a long run.
    writeReports(report, outputs);
  }
  return hasPassed(report) ? EXIT.fine : EXIT.findings;
}
