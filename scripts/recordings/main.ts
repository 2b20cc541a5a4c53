import { Command } from "commander";
import { repeatable } from "../../bin/options.js";
import { hostToShip } from "./plan.js";
import { recordRelease } from "./record-release.js";
import { shipRelease } from "./ship.js";

await new Command("npm run recordings --")
  .description("record releases and add them to recordings/; an interrupted run goes on where it stopped")
  .argument("<version...>")
  .addOption(repeatable("-m, --model <glob>", "only these models, in this order"))
  .option("--no-play", "only add what has been recorded so far")
  .action(async (versions: string[], { model = ["*"], play }: { model?: string[]; play: boolean }) => {
    for (const version of versions) {
      const host = await hostToShip(version);
      if (play) await recordRelease(host, model);
      console.log(`OpenClaw ${version}: ${shipRelease(host)} recordings`);
    }
  })
  .parseAsync();
