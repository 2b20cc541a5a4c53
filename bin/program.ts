import { Command, type Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { bisectCommand } from "./commands/bisect.js";
import { cacheCommand } from "./commands/cache.js";
import { certifyCommand } from "./commands/certify.js";
import { diffCommand } from "./commands/diff.js";
import { historyCommand } from "./commands/history.js";
import { installCommand } from "./commands/install.js";
import { levelsCommand } from "./commands/levels.js";
import { recordCommand } from "./commands/record.js";
import { reportCommand } from "./commands/report.js";
import { resolveCommand } from "./commands/resolve.js";
import { rulesCommand } from "./commands/rules.js";
import { runCommand } from "./commands/run.js";
import { upgradeCommand } from "./commands/upgrade.js";
import { validateCommand } from "./commands/validate.js";
import { examples } from "./options.js";

/** Each command's file declares its arguments, and loads the code behind it only when it runs. */
const COMMANDS = new Map(
  Object.entries({
    resolve: resolveCommand,
    validate: validateCommand,
    levels: levelsCommand,
    upgrade: upgradeCommand,
    history: historyCommand,
    record: recordCommand,
    run: runCommand,
    certify: certifyCommand,
    diff: diffCommand,
    bisect: bisectCommand,
    report: reportCommand,
    rules: rulesCommand,
    install: installCommand,
    cache: cacheCommand,
  }),
);

/** Commander would keep the last value and drop the others. A repeated switch loses nothing, so it may stay. */
function refuseRepeats(command: Command, option: Option): void {
  let count = 0;

  command.on(`option:${option.name()}`, () => {
    const collects = Array.isArray(command.getOptionValue(option.attributeName()));

    if (++count > 1 && !collects) {
      command.error(
        `error: option '${option.flags}' is given more than once, and takes one value. Keep one.`,
      );
    }
  });
}

/** Gives a command and those below it the settings that all share. */
function settle(command: Command, parent: Command): Command {
  command.copyInheritedSettings(parent);

  for (const option of command.options) {
    if (option.required || option.optional) refuseRepeats(command, option);
  }
  for (const child of command.commands) settle(child, command);

  return command;
}

/** When the first argument names a command, the others are not built. */
export function createProgram(firstArgument = ""): Command {
  const program = new Command("thinkcheck")
    .description("Check OpenClaw's thinking directives, from the message to the provider request.")
    .version(manifest.version)
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        `resolve -m openai/gpt-5.5 "/think high hello"`,
        "run --target openclaw@2026.9.6",
        "certify ./my-plugin",
      ) +
        "\n\nExit codes: 0 fine, 1 failures or findings, 2 bad usage or input, 3 the target could not be run,\n70 a bug in thinkcheck.",
    );
  const named = COMMANDS.get(firstArgument);
  for (const command of named ? [named] : COMMANDS.values()) program.addCommand(settle(command(), program));
  return program;
}
