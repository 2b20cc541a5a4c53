import { Command, Option } from "commander";
import type { Selection } from "../../conformance/suites/select-checks.js";
import { EXIT } from "../exit-codes.js";
import { integer, pluginOption, repeatable, specOption } from "../options.js";
import { showProgress } from "../progress.js";

interface RunOptions extends Selection {
  target: string;
  spec?: string;
  plugin?: string[];
  workers?: number;
  strict?: boolean;
}

export function runCommand(): Command {
  return new Command("run")
    .description("check an implementation against the specification")
    .option(
      "--target <target>",
      "reference, openclaw@VERSION, openclaw:DIR, openclaw, module:FILE or exec:COMMAND",
      "reference",
    )
    .addOption(specOption())
    .addOption(new Option("--suite <suite>", "run one suite only").choices(["golden", "properties"]))
    .addOption(repeatable("--filter <glob>", "only cases whose id or rule matches"))
    .option("--fixtures <dir>", "run this folder's fixtures instead of the built-in suites")
    .addOption(pluginOption())
    .addOption(integer("--seed <n>", "the seed of the properties", 0))
    .addOption(integer("--runs <n>", "scenarios per property", 1))
    .addOption(integer("--workers <n>", "OpenClaw gateways to run at once", 1))
    .option("--strict", "fail on practice rules too")
    .action(async (options: RunOptions) => {
      const { openTarget } = await import("../../conformance/targets/open-target.js");
      const { selectChecks } = await import("../../conformance/suites/select-checks.js");
      const { runChecks } = await import("../../conformance/runner/run-checks.js");
      const { target, spec } = await openTarget(options.target, {
        revision: options.spec,
        plugins: options.plugin,
        workers: options.workers,
        onProgress: showProgress,
      });
      try {
        const trial = { target, spec, deviations: [], strict: options.strict ?? false };
        const report = await runChecks(trial, await selectChecks(spec, options));
        process.stdout.write(`${JSON.stringify(report, undefined, 2)}\n`);
        process.exitCode = report.summary.failed + report.summary.errored > 0 ? EXIT.findings : EXIT.fine;
      } finally {
        await target.close();
      }
    });
}
