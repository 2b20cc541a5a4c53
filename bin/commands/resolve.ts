import { Command, Option } from "commander";
import { withHome } from "../../conformance/files/paths.js";
import { SIDE_KINDS } from "../../src/spec/side-kinds.js";
import { agentOption, configOption, pageOption, releaseOption } from "./config-options.js";
import type { ResolveArguments } from "../actions/resolve-action.js";
import { examples, jsonOption, pluginOption, repeatable } from "../options.js";

export function resolveCommand(): Command {
  return new Command("resolve")
    .description("explain the level that a message runs at and what is sent, or list every kind of turn")
    .argument("[message...]", "the turns of one session; - reads one from stdin")
    .addOption(configOption())
    .option("-m, --model <model>", "provider/model or an alias (default: the agent's primary model)")
    .addOption(agentOption())
    .addOption(releaseOption())
    .addOption(pageOption())
    .addOption(
      new Option("--as <kind>", "explain a turn of this kind; the messages are its caller's").choices([
        "chat",
        ...SIDE_KINDS,
      ]),
    )
    .addOption(
      repeatable("--with <key=value>", "what that turn is given, such as model, thinking or a hook's path"),
    )
    .addOption(repeatable("--stored <key=value>", "an override that the session starts with"))
    .option("--session <key>", "start from this stored session of OpenClaw's, which is only read")
    .addOption(
      new Option("--auth <kind>", "the kind of credential (default: by auth.profiles)").choices([
        "api-key",
        "oauth",
      ]),
    )
    .option("--against <target>", "also play the messages on a target, and exit 1 if it differs")
    .addOption(pluginOption())
    .option("--repro <folder>", "write a bug report and a fixture that reruns it", withHome)
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "resolve",
        `resolve -m anthropic/claude-opus-4-7 "/think high" "hello"`,
        `resolve -c openclaw.json --stored thinkingLevel=max "summarise this"`,
        `resolve --as subagent "/think high" "look into this"`,
        `resolve --session agent:main:main "hello"`,
        `resolve -m openai/gpt-5.5 --against openclaw@2026.9.6 "/t low hello"`,
      ),
    )
    .action(async (messages: string[], options: ResolveArguments) => {
      const { resolveAction } = await import("../actions/resolve-action.js");
      process.exitCode = await resolveAction(messages, options);
    });
}
