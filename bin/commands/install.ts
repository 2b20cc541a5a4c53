import { Command } from "commander";
import { examples, pluginOption } from "../options.js";

export function installCommand(): Command {
  return new Command("install")
    .description("fetch an OpenClaw release now, so that later runs need no network")
    .argument("<target>", "openclaw@VERSION, openclaw:DIR or openclaw")
    .addOption(pluginOption())
    .addHelpText("after", examples("install openclaw@2026.9.6 --plugin @openclaw/deepseek-provider@2026.9.5"))
    .action(async (target: string, options: { plugin?: string[] }) => {
      const { installAction } = await import("../actions/install-action.js");
      await installAction(target, options);
    });
}
