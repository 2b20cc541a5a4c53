import { Command } from "commander";
import { agentOption, configOption, pageOption, releaseOption } from "./config-options.js";
import type { LevelsArguments } from "../actions/levels-action.js";
import { examples, jsonOption } from "../options.js";

export function levelsCommand(): Command {
  return new Command("levels")
    .description("list each model's levels, its default, the remaps and what each level sends")
    .argument(
      "[model...]",
      "provider/model or an alias (default: the config's models, or some well-known ones)",
    )
    .addOption(configOption())
    .addOption(agentOption())
    .addOption(releaseOption())
    .addOption(pageOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("levels openai/gpt-5.5 zai/glm-5.2", "levels -c openclaw.json --json"))
    .action(async (models: string[], options: LevelsArguments) => {
      const { levelsAction } = await import("../actions/levels-action.js");
      levelsAction(models, options);
    });
}
