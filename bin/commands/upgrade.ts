import { Command } from "commander";
import type { UpgradeArguments } from "../actions/upgrade-action.js";
import { examples, jsonOption } from "../options.js";
import { configOption } from "./config-options.js";

export function upgradeCommand(): Command {
  return new Command("upgrade")
    .description("list what changes for a config between two releases, and exit 1 if anything does")
    .addOption(configOption())
    .option("--from <version>", "the release that you run (default: the installed one, else the config's)")
    .option("--to <version>", "the release to move to (default: the newest recorded)")
    .addOption(jsonOption())
    .addHelpText("after", examples("upgrade", "upgrade -c openclaw.json --from 2026.7.35 --to 2026.9.6"))
    .action(async (options: UpgradeArguments) => {
      const { upgradeAction } = await import("../actions/upgrade-action.js");
      process.exitCode = upgradeAction(options);
    });
}
