import { Command } from "commander";
import { withHome } from "../../conformance/files/paths.js";
import type { ValidateArguments } from "../actions/validate-action.js";
import { examples, jsonOption } from "../options.js";
import { configOption, pageOption, releaseOption } from "./config-options.js";

export function validateCommand(): Command {
  return new Command("validate")
    .description("find mistakes in a config's thinking settings")
    .argument("[file]", "an OpenClaw config (default: the one that OpenClaw would read)", withHome)
    .addOption(configOption())
    .addOption(releaseOption())
    .addOption(pageOption())
    .option("--strict", "exit 1 for warnings too")
    .addOption(jsonOption())
    .addHelpText("after", examples("validate", "validate openclaw.json --release 2026.9.6 --strict"))
    .action(async (file: string | undefined, options: ValidateArguments) => {
      const { validateAction } = await import("../actions/validate-action.js");
      process.exitCode = validateAction(file, options);
    });
}
