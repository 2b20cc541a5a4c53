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
      const { listRules } = await import("../../conformance/suites/golden/list-rules.js");
      const { renderRules } = await import("../render-rules.js");
      const rules = listRules({ id, revision: options.spec });
      process.stdout.write(
        `${options.json ? JSON.stringify({ rules }, undefined, 2) : renderRules(rules)}\n`,
      );
    });
}
