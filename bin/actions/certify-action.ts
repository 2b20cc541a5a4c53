import { loadBaseline } from "../../conformance/baselines/baseline-file.js";
import { holdFindings } from "../../conformance/baselines/hold-findings.js";
import { UNWRITTEN_REASON } from "../../conformance/baselines/new-entries.js";
import { planCertification, type CertifyRequest } from "../../conformance/certify/plan.js";
import { planOutputs, writeReports } from "../../conformance/reporters/index.js";
import { assertWritable } from "../../conformance/files/output-file.js";
import { hasPassed, isUnjudged } from "../../conformance/report/outcome.js";
import { createReport } from "../../conformance/report/create-report.js";
import type { Report } from "../../conformance/report/report.js";
import { rowsOf } from "../../conformance/suites/table/cells.js";
import { InputError } from "../../src/errors.js";
import { specFor } from "../../src/spec/revisions.js";
import { closeAfter } from "../close-on-signal.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { showProgress } from "../progress.js";

export interface CertifyArguments extends Omit<CertifyRequest, "onProgress" | "wellKnown"> {
  baseline?: string;
  updateBaseline?: boolean;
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

function heldTo(file: string, report: Report, complete: boolean, update?: boolean): Report {
  const { findings, stale, removed } = holdFindings(file, { ...report, complete, update });
  for (const name of removed) showProgress(`Removed ${name}.`);
  if (update) showProgress(`${file} is up to date.`);
  if (update && findings.some(({ waived }) => waived === UNWRITTEN_REASON))
    showProgress("Write the reason of each new entry where it says FILL IN.");
  return createReport({ ...report, findings, stale });
}

/** A baseline speaks for the whole plugin only after a run that tried all of it. */
function isComplete({ findings, payloads }: Report, { model = [] }: CertifyArguments): boolean {
  const wasCutShort = findings.some((finding) => finding.check === "request.skipped" || isUnjudged(finding));

  return model.length === 0 && payloads.length > 0 && !wasCutShort;
}

/** All that can be refused is refused before a host is started. */
export async function certify(subject: string, options: CertifyArguments): Promise<ExitCode> {
  const { baseline, config, contract, modelList, timeout } = options;
  if (timeout > MOST_SECONDS) throw new InputError(`--timeout must be at most ${MOST_SECONDS} seconds.`);
  checkBaseline(options);
  const inputs = [subject, baseline, config, contract, modelList].flatMap((file) => file ?? []);
  const outputs = planOutputs(options.reporter, inputs);
  const wellKnown = rowsOf(specFor()).flatMap(({ model, declared }) => (declared?.required ? [] : model));
  const certification = await planCertification(subject, { ...options, wellKnown, onProgress: showProgress });

  function conclude(update?: boolean): Report {
    let report = certification.report();
    try {
      if (baseline !== undefined) report = heldTo(baseline, report, isComplete(report, options), update);
    } finally {
      // A baseline that could not be saved must not cost the result of a long run.
      writeReports(report, outputs, { total: process.uptime() });
    }
    return report;
  }

  let hasEnded = false;
  // After a signal, what is done is reported. Each sandbox removes itself when this process exits.
  await closeAfter(
    () => certification.run().finally(() => (hasEnded = true)),
    async () => {
      if (!hasEnded) conclude();
    },
  );
  return hasPassed(conclude(options.updateBaseline)) ? EXIT.fine : EXIT.findings;
}
