import { Command, InvalidArgumentError, Option } from "commander";
import { withHome } from "../../conformance/files/paths.js";
import {
  examples,
  integer,
  pathOption,
  pluginOption,
  repeatable,
  reporterOption,
  specOption,
} from "../options.js";
import type { RunOptions } from "../actions/run-action.js";

/** Far above the 256 jobs of a GitHub matrix. */
const MOST_SHARDS = 10_000;

function parseShard(text: string): RunOptions["shard"] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `It must be I/N, as in 2/4, with I from 1 to N and N at most ${MOST_SHARDS}.`,
  );
}

export function runCommand(): Command {
  return new Command("run")
    .description("check an implementation against the specification")
    .option(
      "--target <target>",
      "reference (the default), openclaw@VERSION, openclaw:DIR, openclaw, module:FILE or exec:COMMAND",
    )
    .addOption(specOption())
    .addOption(new Option("--suite <suite>", "run one suite only").choices(["golden", "properties"]))
    .addOption(repeatable("--filter <glob>", "only cases whose id or rule matches"))
    .addOption(
      repeatable("--fixtures <dir>", "run this folder's fixtures instead of the built-in suites", withHome),
    )
    .addOption(pathOption("--save-fixtures <dir>", "write each failure to this folder as a fixture"))
    .addOption(pluginOption())
    .addOption(integer("--seed <n>", "the seed of the properties", 0))
    .addOption(integer("--runs <n>", "scenarios per property", 1))
    .addOption(integer("--workers <n>", "OpenClaw gateways to run at once", 1))
    .addOption(
      pathOption("--baseline <file>", 'a file of known deviations, or "bundled" for those of the release'),
    )
    .option("--update-baseline", "record each failure and what was checked, and remove stale entries")
    .option("--strict", "fail on notes too, such as another wording or token budget")
    .addOption(reporterOption())
    .option("--shard <i/n>", "run one part of N; `thinkcheck report` merges them", parseShard)
    .addHelpText(
      "after",
      examples(
        "run --target openclaw@2026.9.6 --baseline bundled",
        "run --target openclaw@2026.9.6 --filter 'remap.*' --reporter html=report.html",
        "run --target openclaw:../openclaw --baseline known.json5 --update-baseline",
        "run --target openclaw@2026.9.6 --shard 1/4 --reporter json=shard-1.json",
      ),
    )
    .action(async (options: RunOptions) => {
      const { run } = await import("../actions/run-action.js");
      process.exitCode = await run(options);
    });
}
