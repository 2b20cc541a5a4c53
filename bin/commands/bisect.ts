import { Command } from "commander";
import { withHome } from "../../conformance/files/paths.js";
import type { BisectOptions } from "../actions/bisect-action.js";
import { examples, integer, jsonOption, pluginOption, repeatable, specOption } from "../options.js";

export function bisectCommand(): Command {
  return new Command("bisect")
    .description("find the OpenClaw release that broke a case, or fixed it")
    .requiredOption("--good <version>", "a release on which the case passes")
    .requiredOption("--bad <version>", "a release on which it fails; to find a fix, the older of the two")
    .addOption(repeatable("--filter <glob>", "the cases whose id or rule matches"))
    .addOption(
      repeatable("--fixtures <dir>", "this folder's fixtures instead of the built-in cases", withHome),
    )
    .option("--run", "run releases even where what ships with thinkcheck decides")
    .addOption(specOption())
    .addOption(pluginOption())
    .addOption(integer("--workers <n>", "OpenClaw gateways to run at once", 1))
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "bisect --good 2026.7.35 --bad 2026.9.6 --fixtures ./my-cases",
        "bisect --bad 2026.8.2 --good 2026.9.4 --filter directive.inline-applies",
      ),
    )
    .action(async (options: BisectOptions) => {
      const { bisectAction } = await import("../actions/bisect-action.js");
      process.exitCode = await bisectAction(options);
    });
}
