import { Command } from "commander";
import { repeatable } from "../../bin/options.js";
import { hostToShip } from "./plan.js";
import { recordRelease } from "./record-release.js";
import { shipRelease } from "./ship.js";

interface Options {
  model?: string[];
  again?: boolean;
  play: boolean;
}

await new Command("npm run recordings --")
  .description("record releases and add them to recordings/; an interrupted run goes on where it stopped")
  .argument("<version...>")
  .addOption(repeatable("-m, --model <glob>", "only these models"))
  .option("--again", "also the models that are recorded already")
  .option("--no-play", "only add what has been recorded so far")
  .action(async (versions: string[], { model = ["*"], again, play }: Options) => {
    for (const version of versions) {
      const host = await hostToShip(version);
      if (play) await recordRelease(host, { globs: model, again });
      console.log(`OpenClaw ${version}: ${shipRelease(host)} recordings`);
    }
  })
  .parseAsync();
