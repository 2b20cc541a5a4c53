import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { InputError } from "../../src/errors.js";
import { assertWritable, isStream, writeOutput } from "../files/output-file.js";
import { canonicalPath, withHome } from "../files/paths.js";
import { writeStdout } from "../files/standard-streams.js";
import type { Report } from "../report/report.js";
import { githubReport } from "./github.js";
import { htmlReport } from "./html/index.js";
import { jsonText } from "./json.js";
import { junitReport, type Timing } from "./junit.js";
import { markdownReport } from "./markdown.js";
import { terminalReport } from "./terminal/index.js";
import { PLAIN, stdoutScreen, type Screen } from "./terminal/layout.js";

const REPORTERS = {
  terminal: terminalReport,
  json: jsonText,
  junit: (report, _, timing) => junitReport(report, timing),
  markdown: markdownReport,
  github: githubReport,
  html: htmlReport,
} satisfies Record<string, (report: Report, screen: Screen, timing?: Timing) => string>;

/** One `--reporter NAME[=FILE]`. Without a file, it goes to stdout. */
export interface Output {
  name: keyof typeof REPORTERS;
  file?: string;
}

function parseOutput(text: string): Output {
  const [name = "", file] = text.split(/=(.*)/s);
  if (!Object.hasOwn(REPORTERS, name)) {
    const names = Object.keys(REPORTERS);
    throw new InputError(
      `There is no reporter "${name}".${didYouMean(closestTo(name, names))} Use one of: ${names.join(", ")}.`,
    );
  }
  if (file === "") throw new InputError(`--reporter ${text} names no file. Add one, or leave out the "=".`);
  return { name: name as Output["name"], file: file && withHome(file) };
}

/**
 * Checks a `--reporter` list. Call it before the work, so that a wrong name or a read-only folder costs no run.
 * `inputs` are files that no report may replace. The terminal report is added unless another takes stdout.
 */
export function planOutputs(reporters: readonly string[] = [], inputs: readonly string[] = []): Output[] {
  const outputs = [...new Set(reporters)].map(parseOutput);
  const taken = new Set(inputs.map(canonicalPath));
  for (const { name, file } of outputs) {
    if (file === undefined) continue;
    if (taken.has(canonicalPath(file)))
      throw new InputError(
        `--reporter ${name} would replace ${file}, which this command also uses. Give it another file.`,
      );
    if (!isStream(file)) taken.add(canonicalPath(file));
    assertWritable(file);
  }
  // Annotations are lines in a log, and can stand beside the terminal report.
  const printed = outputs.filter(({ file }) => file === undefined).map(({ name }) => name);
  const documents = printed.filter((name) => name !== "terminal" && name !== "github");
  if (documents.length > 0 && printed.length > 1) {
    throw new InputError(
      `${printed.join(" and ")} cannot share stdout. Give one a file, as in --reporter ${documents[0]}=FILE.`,
    );
  }
  return documents.length > 0 || printed.includes("terminal") ? outputs : [{ name: "terminal" }, ...outputs];
}

/** Writes a report in each planned format. One that cannot be written does not cost the others. */
export function writeReports(report: Report, outputs: readonly Output[], timing?: Timing): void {
  const errors: unknown[] = [];
  for (const { name, file } of outputs) {
    try {
      if (file === undefined) writeStdout(REPORTERS[name](report, stdoutScreen(), timing));
      else writeOutput(file, REPORTERS[name](report, PLAIN, timing));
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
