import { Command } from "commander";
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
    .action(async (files: string[], options: { reporter?: string[] }) => {
      const { reportAction } = await import("../actions/report-action.js");
      process.exitCode = reportAction(files, options);
    });
}
