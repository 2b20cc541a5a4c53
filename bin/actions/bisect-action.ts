import { writeStdout } from "../../conformance/files/standard-streams.js";
import { jsonText } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { bisect } from "../../conformance/run/bisect/bisect.js";
import { openQuestion, type Asked } from "../../conformance/run/bisect/question.js";
import { releaseOracle, type OracleSettings } from "../../conformance/run/bisect/release-oracle.js";
import { closeAfter } from "../close-on-signal.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { showProgress } from "../progress.js";
import { renderBisection } from "../render/render-bisection.js";

export type BisectOptions = Asked & Omit<OracleSettings, "onProgress" | "closeAfter"> & { json?: boolean };

export async function bisectAction(options: BisectOptions): Promise<ExitCode> {
  const question = await openQuestion(options);
  const result = await bisect(question, releaseOracle({ ...options, onProgress: showProgress, closeAfter }));
  writeStdout(options.json ? jsonText(result) : renderBisection(result, stdoutScreen()));
  return result.changes.some(({ undecided }) => undecided.length > 0) ? EXIT.findings : EXIT.fine;
}
