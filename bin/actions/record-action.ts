import { writeStdout } from "../../conformance/files/standard-streams.js";
import type { Outcome } from "../../conformance/record/record-models.js";
import { openRecorder } from "../../conformance/record/recorder.js";
import { printJson } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { readConfig } from "../../src/config/read-config.js";
import { closeAfter } from "../close-on-signal.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { showProgress } from "../progress.js";
import { renderRecorded } from "../render/render-recorded.js";

export interface RecordArguments {
  config?: string;
  model?: string[];
  plugin?: string[];
  again?: boolean;
  json?: boolean;
}

export async function recordAction(target: string | undefined, options: RecordArguments): Promise<ExitCode> {
  const outcomes: Outcome[] = [];
  const recorder = await openRecorder({
    target,
    config: readConfig({ file: options.config }),
    models: options.model ?? [],
    plugins: options.plugin ?? [],
    again: options.again,
    onProgress: showProgress,
    onOutcome(outcome, total) {
      outcomes.push(outcome);
      if (outcome.status !== "kept") showProgress(`[${outcomes.length}/${total}] ${outcome.key.model}`);
    },
  });
  await closeAfter(recorder.record, recorder.close);

  const { release, folder } = recorder;
  const models = outcomes.toSorted((a, b) => a.key.model.localeCompare(b.key.model, "en"));
  const result = { release, folder, models };
  if (options.json) printJson(result);
  else writeStdout(renderRecorded(result, stdoutScreen()));

  return outcomes.some(({ status }) => status === "failed") ? EXIT.findings : EXIT.fine;
}
