import { Command } from "commander";
import { InputError } from "../../src/errors.js";
import { examples, pluginOption } from "../options.js";
import { showProgress } from "../progress.js";

export function installCommand(): Command {
  return new Command("install")
    .description("fetch an OpenClaw release now, so that later runs need no network")
    .argument("<target>", "openclaw@VERSION, openclaw:DIR or openclaw")
    .addOption(pluginOption())
    .addHelpText("after", examples("install openclaw@2026.9.6 --plugin @openclaw/deepseek-provider@2026.9.5"))
    .action(async (target: string, { plugin = [] }: { plugin?: string[] }) => {
      const { isOpenClawTarget } = await import("../../conformance/targets/open-target.js");
      if (!isOpenClawTarget(target))
        throw new InputError(`Only OpenClaw is installed, as in openclaw@2026.9.6; "${target}" is not.`);
      const { installOpenClaw } = await import("../../conformance/targets/openclaw/index.js");
      await installOpenClaw(target, { plugins: plugin, onProgress: showProgress });
      showProgress(`${target} is ready.`);
    });
}
