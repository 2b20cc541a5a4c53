import { resolve } from "node:path";
import { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { examples, reporterOption } from "../options.js";

export function reportCommand(): Command {
  return new Command("report")
    .description("merge shards, set runs side by side, or write a report in another format")
    .argument("<run.json...>", "reports written by --reporter json")
    .addOption(reporterOption())
    .addHelpText(
      "after",
      examples(
        "report shard-*.json --reporter json=run.json",
        "report old.json new.json --reporter html=report.html",
      ),
    )
    .action(async (files: string[], { reporter }: { reporter?: string[] }) => {
      const { planOutputs, writeReports } = await import("../../conformance/reporters/index.js");
      const { mergeReports } = await import("../../conformance/runner/merge-reports.js");
      const { hasPassed } = await import("../../conformance/runner/outcome.js");
      const { readReport } = await import("../../conformance/runner/report-file.js");
      const outputs = planOutputs(reporter, files);
      const distinct = new Map(files.map((file) => [resolve(file), file]));
      const report = mergeReports([...distinct.values()].map(readReport));
      writeReports(report, outputs);
      process.exitCode = hasPassed(report) ? EXIT.fine : EXIT.findings;
    });
}
