import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { certifyCommand } from "./commands/certify.js";
import { diffCommand } from "./commands/diff.js";
import { installCommand } from "./commands/install.js";
import { levelsCommand } from "./commands/levels.js";
import { reportCommand } from "./commands/report.js";
import { resolveCommand } from "./commands/resolve.js";
import { rulesCommand } from "./commands/rules.js";
import { runCommand } from "./commands/run.js";
import { validateCommand } from "./commands/validate.js";
import { examples } from "./options.js";

/** Each command's file declares its arguments, and loads the code behind it only when it runs. */
const COMMANDS = new Map(
  Object.entries({
    resolve: resolveCommand,
    validate: validateCommand,
    levels: levelsCommand,
    run: runCommand,
    certify: certifyCommand,
    diff: diffCommand,
    report: reportCommand,
    rules: rulesCommand,
    install: installCommand,
  }),
);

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
        "\n\nExit codes: 0 fine, 1 failures or findings, 2 bad usage or input, 3 the target could not be run.",
    );
  const named = COMMANDS.get(firstArgument);
  for (const command of named ? [named] : COMMANDS.values())
    program.addCommand(command().copyInheritedSettings(program));
  return program;
}
