import { loadBaseline, namedBaseline } from "../conformance/baselines/baseline-file.js";
import { updateBaseline } from "../conformance/baselines/update-baseline.js";
import { counted } from "../conformance/reporters/describe.js";
import { planOutputs, writeReports } from "../conformance/reporters/index.js";
import { assertWritable } from "../conformance/reporters/output-file.js";
import { hasPassed } from "../conformance/runner/outcome.js";
import type { Report } from "../conformance/runner/report.js";
import { runSuites, type RunSettings } from "../conformance/runner/run-suites.js";
import { openTarget } from "../conformance/targets/open-target.js";
import { InputError } from "../src/errors.js";
import { closeAfter } from "./close-on-signal.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { showProgress } from "./progress.js";
import { RunProgress } from "./run-progress.js";

export interface RunOptions extends RunSettings {
  target: string;
  workers?: number;
  strict?: boolean;
  updateBaseline?: boolean;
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

function update(file: string, before: Report, { target, plugin }: RunOptions): Report {
  const { report, added, removed } = updateBaseline(file, before, { target, plugins: plugin });
  showProgress(`${file}: ${counted(added, "entry", "entries")} added, ${removed} removed.`);
  if (added > 0) showProgress("Write the reason of each new entry where it says FILL IN.");
  if (before.cases.some(({ suite, status }) => suite === "properties" && status === "failed")) {
    showProgress(
      "A property stops at its first failure, and a new entry covers that one only. Widen its `when`, and run again.",
    );
  }
  return report;
}

/** All that can be refused is refused before the target is opened, which may take minutes. */
export async function run(options: RunOptions): Promise<ExitCode> {
  const file = ownBaseline(options);
  const own = file === undefined ? undefined : loadBaseline(file, { update: options.updateBaseline });
  const outputs = planOutputs(options.reporter, file === undefined ? [] : [file]);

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
      return runSuites(trial, options, progress.result);
    },
    () => {
      progress.clear();
      return target.close();
    },
  );

  const report = file !== undefined && options.updateBaseline ? update(file, result, options) : result;
  writeReports(report, outputs);
  return hasPassed(report) ? EXIT.fine : EXIT.findings;
}
