import { Command } from "commander";
import { examples, jsonOption, specOption } from "../options.js";

export function rulesCommand(): Command {
  return new Command("rules")
    .description("list the rules, each with its basis, section, revisions and cases")
    .argument("[id]", "one rule, or a glob such as 'fast.*'")
    .addOption(specOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("rules --spec 2026.7", "rules deepseek.max"))
    .action(async (id: string | undefined, options: { spec?: string; json?: boolean }) => {
      const { rulesAction } = await import("../actions/rules-action.js");
      rulesAction(id, options);
    });
}
