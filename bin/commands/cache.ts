import { Command } from "commander";
import { examples } from "../options.js";

export function cacheCommand(): Command {
  const cache = new Command("cache")
    .description("list or remove the releases and plugins that were fetched")
    .addHelpText("after", examples("cache", "cache remove openclaw@2026.5.7", "cache remove --all"));
  cache
    .command("list", { isDefault: true })
    .description("list each one with its size")
    .action(async () => (await import("../actions/cache-action.js")).listCache());
  cache
    .command("remove")
    .description("remove some, or all; a run that needs one fetches it again")
    .argument("[names...]", "as the list gives them")
    .option("--all", "remove everything")
    .action(async (names: string[], options: { all?: boolean }) => {
      await (await import("../actions/cache-action.js")).removeFromCache(names, options);
    });
  return cache;
}
