import { resolve } from "node:path";
import { planOutputs, writeReports } from "../../conformance/reporters/index.js";
import { mergeReports } from "../../conformance/report/merge-reports.js";
import { hasPassed } from "../../conformance/report/outcome.js";
import { readReport } from "../../conformance/report/report-file.js";
import { EXIT, type ExitCode } from "../exit-codes.js";

export function reportAction(files: string[], { reporter }: { reporter?: string[] }): ExitCode {
  const outputs = planOutputs(reporter, files);
  const distinct = new Map(files.map((file) => [resolve(file), file]));
  const report = mergeReports([...distinct.values()].map(readReport));
  writeReports(report, outputs);
  return hasPassed(report) ? EXIT.fine : EXIT.findings;
}
