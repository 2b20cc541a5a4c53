import { writeStdout } from "../../conformance/files/standard-streams.js";
import { jsonText } from "../../conformance/reporters/json.js";
import { terminalDiff } from "../../conformance/reporters/terminal/diff.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { diffReports, hasRegressed } from "../../conformance/report/diff-reports.js";
import { readReport } from "../../conformance/report/report-file.js";
import { retiredBy } from "../../conformance/suites/retired-cases.js";
import { EXIT, type ExitCode } from "../exit-codes.js";

export async function diffAction(
  before: string,
  after: string,
  { json }: { json?: boolean },
): Promise<ExitCode> {
  const [a, b] = [readReport(before), readReport(after)];
  const diff = diffReports(a, b, await retiredBy(b.report));
  writeStdout(json ? jsonText(diff) : terminalDiff(diff, stdoutScreen()));
  return hasRegressed(diff) ? EXIT.findings : EXIT.fine;
}
