import { loadBaseline } from "../../conformance/baselines/baseline-file.js";
import { assertSameKind, BaselineUpdate } from "../../conformance/baselines/update-baseline.js";
import { assertWritable, assertWritableFolder } from "../../conformance/files/output-file.js";
import { isWithin } from "../../conformance/files/paths.js";
import { hasPassed } from "../../conformance/report/outcome.js";
import type { Report } from "../../conformance/report/report.js";
import { planOutputs, writeReports } from "../../conformance/reporters/index.js";
import { counted, listed } from "../../conformance/reporters/wording.js";
import { inputsOf } from "../../conformance/run/inputs.js";
import { openTrial } from "../../conformance/run/open-trial.js";
import { planRun, type RunSettings } from "../../conformance/run/run-suites.js";
import { saveFixture } from "../../conformance/suites/golden/save-fixture.js";
import { InputError } from "../../src/errors.js";
import type { Spec } from "../../src/spec/revisions.js";
import { closeAfter } from "../close-on-signal.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { showProgress } from "../progress.js";
import { RunProgress } from "./run-progress.js";

export interface RunOptions extends RunSettings {
  target?: string;
  workers?: number;
  strict?: boolean;
  updateBaseline?: boolean;
  saveFixtures?: string;
  reporter?: string[];
}

const MOST_LISTED = 20;

/** Reads the user's own baseline, and gives the update of it if one was asked for. */
function checkBaseline({ baseline, updateBaseline, shard, target }: RunOptions): BaselineUpdate | undefined {
  const file = baseline === "bundled" ? undefined : baseline;
  const own = file === undefined ? undefined : loadBaseline(file, { update: updateBaseline });
  if (!updateBaseline) return undefined;

  if (!file || !own)
    throw new InputError("--update-baseline needs a file of your own to write. Add --baseline FILE.");
  if (shard) throw new InputError("--update-baseline needs the whole run. Leave out --shard.");
  assertSameKind(file, own, target);
  assertWritable(file);
  return new BaselineUpdate(file);
}

function checkSaveFolder(folder: string, { fixtures = [] }: RunOptions): void {
  const input = [fixtures].flat().find((each) => isWithin(folder, each));
  if (input !== undefined)
    throw new InputError(
      `--save-fixtures would write among the fixtures of ${input}. Give it another folder.`,
    );
  assertWritableFolder(folder);
}

function announceUpdate({ file, added }: BaselineUpdate, { stale, lost }: Report): void {
  showProgress(`${file}: ${counted(added.length, "entry", "entries")} added, ${stale.length} removed.`);
  for (const { id } of stale) showProgress(`Removed ${id}, which no longer describes the target.`);
  if (lost.length > 0) {
    const ids = lost.map(({ id }) => id);
    showProgress(`Removed ${counted(ids.length, "case")} from those checked: ${listed(ids, MOST_LISTED)}.`);
  }
  if (added.length > 0) showProgress("Write the reason of each new entry where it says FILL IN.");
}

function saveFixtures(folder: string, { cases, summary }: Report, spec: Spec): void {
  const saved = cases.flatMap((result) => saveFixture(folder, result, spec) ?? []).length;
  if (saved > 0) showProgress(`Saved ${counted(saved, "failure")} in ${folder}. --fixtures runs them.`);
  if (saved < summary.failed)
    showProgress(
      `${folder} already has ${counted(summary.failed - saved, "case")} in edited files, which stay.`,
    );
}

/** All that can be refused is refused before the target is opened, which may take minutes. */
export async function run(options: RunOptions): Promise<ExitCode> {
  const { target: name = "reference", plugin: plugins, saveFixtures: saveFolder } = options;
  const update = checkBaseline(options);
  const outputs = planOutputs(options.reporter, inputsOf(name, options));
  if (saveFolder !== undefined) checkSaveFolder(saveFolder, options);

  const progress = new RunProgress();
  const trial = await openTrial({ ...options, target: name, onProgress: progress.message });
  const { plan, result } = await closeAfter(
    async () => {
      const plan = await planRun({ ...trial, learn: update?.learn }, options);
      const cases = await plan.run(plan.checks, (each) => progress.result(each, plan.checks.length));
      return { plan, result: plan.report(cases) };
    },
    () => {
      progress.clear();
      return trial.target.close();
    },
  );

  let report = result;
  try {
    if (update) {
      report = update.save(
        result,
        { target: trial.target.name, plugins },
        plan.coveredBy(result.cases, update.file),
      );
      announceUpdate(update, result);
    }
    if (saveFolder !== undefined) saveFixtures(saveFolder, report, trial.spec);
  } finally {
    // A file that could not be saved must not cost the result of a long run.
    writeReports(report, outputs, { total: process.uptime(), byCase: plan.seconds });
  }
  return hasPassed(report) ? EXIT.fine : EXIT.findings;
}
