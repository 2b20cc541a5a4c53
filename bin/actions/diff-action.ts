import { jsonText } from "../../conformance/reporters/json.js";
import { terminalDiff } from "../../conformance/reporters/terminal/diff.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { diffReports, regressionsIn } from "../../conformance/report/diff-reports.js";
import { readReport } from "../../conformance/report/report-file.js";
import { EXIT, type ExitCode } from "../exit-codes.js";

export function diffAction(before: string, after: string, { json }: { json?: boolean }): ExitCode {
  const diff = diffReports(readReport(before), readReport(after));
  process.stdout.write(json ? jsonText(diff) : terminalDiff(diff, stdoutScreen()));
  return regressionsIn(diff) > 0 ? EXIT.findings : EXIT.fine;
}
