import { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { examples, jsonOption } from "../options.js";

export function diffCommand(): Command {
  return new Command("diff")
    .description("show what an upgrade changes: new failures, fixes and changed requests")
    .argument("<a.json>", "the report from before, written by --reporter json")
    .argument("<b.json>", "the report from after")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "run --target openclaw@2026.7.1-beta.2 --reporter json=old.json",
        "run --target openclaw@2026.9.6 --reporter json=new.json",
        "diff old.json new.json",
      ),
    )
    .action(async (a: string, b: string, { json }: { json?: boolean }) => {
      const { jsonText } = await import("../../conformance/reporters/json.js");
      const { terminalDiff } = await import("../../conformance/reporters/terminal/diff.js");
      const { stdoutScreen } = await import("../../conformance/reporters/terminal/layout.js");
      const { diffReports, regressionsIn } = await import("../../conformance/runner/diff-reports.js");
      const { readReport } = await import("../../conformance/runner/report-file.js");
      const diff = diffReports(readReport(a), readReport(b));
      process.stdout.write(json ? jsonText(diff) : terminalDiff(diff, stdoutScreen()));
      process.exitCode = regressionsIn(diff) > 0 ? EXIT.findings : EXIT.fine;
    });
}
