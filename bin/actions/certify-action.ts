import { loadBaseline } from "../../conformance/baselines/baseline-file.js";
import { holdFindings } from "../../conformance/baselines/hold-findings.js";
import { UNWRITTEN_REASON } from "../../conformance/baselines/new-entries.js";
import { certifyPlugin } from "../../conformance/certify/certify-plugin.js";
import { defaultTarget, prepareJob, type Job } from "../../conformance/certify/job.js";
import type { Results } from "../../conformance/certify/requests/try-models.js";
import { planOutputs, writeReports } from "../../conformance/reporters/index.js";
import { assertWritable } from "../../conformance/files/output-file.js";
import { hasPassed } from "../../conformance/report/outcome.js";
import { createReport } from "../../conformance/report/create-report.js";
import type { Report } from "../../conformance/report/report.js";
import { InputError } from "../../src/errors.js";
import { closeAfter } from "../close-on-signal.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { showProgress } from "../progress.js";

export interface CertifyArguments {
  target?: string[];
  model?: string[];
  baseline?: string;
  updateBaseline?: boolean;
  timeout: number;
  reporter?: string[];
}

const MOST_SECONDS = 3600;

function checkBaseline({ baseline, updateBaseline: update }: CertifyArguments): void {
  if (baseline === undefined) {
    if (update) throw new InputError("--update-baseline needs a file to write. Add --baseline FILE.");
    return;
  }
  if (update) assertWritable(baseline);
  loadBaseline(baseline, { update });
}

async function certifyEach(jobs: Job[]): Promise<Results> {
  const all: Results = { findings: [], payloads: [] };
  for (const job of jobs) {
    const { findings, payloads } = await certifyPlugin(job);
    all.findings.push(...findings);
    all.payloads.push(...payloads);
  }
  return all;
}

function heldTo(file: string, report: Report, complete: boolean, update?: boolean): Report {
  const { findings, stale, removed } = holdFindings(file, { ...report, complete, update });
  for (const name of removed) showProgress(`Removed ${name}.`);
  if (update) showProgress(`${file} is up to date.`);
  if (update && findings.some(({ waived }) => waived === UNWRITTEN_REASON))
    showProgress("Write the reason of each new entry where it says FILL IN.");
  return createReport({ ...report, findings, stale });
}

/** All that can be refused is refused before a host is started. */
export async function certify(plugin: string, options: CertifyArguments): Promise<ExitCode> {
  const { baseline, updateBaseline: update, model: models = [], timeout } = options;
  if (timeout > MOST_SECONDS) throw new InputError(`--timeout must be at most ${MOST_SECONDS} seconds.`);
  checkBaseline(options);
  const outputs = planOutputs(options.reporter, [plugin, baseline ?? []].flat());
  const jobs: Job[] = [];
  for (const target of new Set(options.target ?? [defaultTarget(plugin)]))
    jobs.push(await prepareJob(plugin, target, { models, timeout, onProgress: showProgress }));

  // Each sandbox removes itself when this process exits, so a signal leaves nothing to close.
  const results = await closeAfter(
    () => certifyEach(jobs),
    async () => {},
  );
  const wasCutShort = results.findings.some(({ check }) => check === "request.skipped");
  const complete = models.length === 0 && results.payloads.length > 0 && !wasCutShort;
  const targets = jobs.map(({ target, spec, release }) => ({
    name: target,
    spec: spec.revision,
    release: release.version,
  }));
  let report = createReport({ command: "certify", subject: plugin, targets, ...results });
  try {
    if (baseline !== undefined) report = heldTo(baseline, report, complete, update);
  } finally {
    // A baseline that could not be saved must not cost the result of a long run.
    writeReports(report, outputs, { total: process.uptime() });
  }
  return hasPassed(report) ? EXIT.fine : EXIT.findings;
}
