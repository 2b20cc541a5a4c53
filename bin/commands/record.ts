import { Command } from "commander";
import type { RecordArguments } from "../actions/record-action.js";
import { examples, jsonOption, pluginOption, repeatable } from "../options.js";
import { configOption } from "./config-options.js";

export function recordCommand(): Command {
  return new Command("record")
    .description("measure what a release sends for each model and level, so that answers come from that")
    .argument(
      "[target]",
      "openclaw@VERSION, openclaw:DIR or openclaw (default: the installed one, else the config's)",
    )
    .addOption(configOption())
    .addOption(repeatable("-m, --model <glob>", "only these models; a plain name need not be in any catalog"))
    .addOption(pluginOption())
    .option("--again", "also record the models that have a recording")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "record",
        "record openclaw@2026.9.6 -c openclaw.json",
        "record openclaw@2026.9.6 -m 'xai/*' -m openrouter/qwen/qwen3-max",
        "record --plugin ./my-plugin",
      ),
    )
    .action(async (target: string | undefined, options: RecordArguments) => {
      const { recordAction } = await import("../actions/record-action.js");
      process.exitCode = await recordAction(target, options);
    });
}
