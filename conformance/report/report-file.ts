import { parseData, readDataFile } from "../files/data-file.js";
import { ReportSchema } from "./report-schema.js";
import { createReport } from "./create-report.js";
import type { Report } from "./report.js";

export interface ReportFile {
  file: string;
  report: Report;
}

/** Reads what `--reporter json` wrote. */
export function readReport(file: string): ReportFile {
  const data = readDataFile(file, { trusted: true });
  const report = parseData(ReportSchema, data);
  if (report.shard && report.shard.positions.length !== report.cases.length) {
    throw data.errorAt(["shard"], "the shard has lost or gained cases; run it again");
  }
  return { file, report: createReport(report) };
}
