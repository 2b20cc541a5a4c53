import { Command } from "commander";
import { withHome } from "../../conformance/files/paths.js";
import { examples } from "../options.js";

export function historyCommand(): Command {
  return new Command("history")
    .description("write an HTML page of what each model's levels send in each recorded release")
    .argument("[file]", "where to write it", withHome, "history.html")
    .addHelpText("after", examples("history", "history site/levels.html"))
    .action(async (file: string) => {
      const { historyAction } = await import("../actions/history-action.js");
      historyAction(file);
    });
}
