import { Command } from "commander";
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
    .action(async (a: string, b: string, options: { json?: boolean }) => {
      const { diffAction } = await import("../actions/diff-action.js");
      process.exitCode = await diffAction(a, b, options);
    });
}
