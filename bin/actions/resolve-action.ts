import { printJson } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { readConfig, specOfConfig } from "../../src/config/read-config.js";
import { InputError } from "../../src/errors.js";
import { resolveTurns } from "../../src/resolver/resolve.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { explain } from "../explain/explanation.js";
import { readMessages } from "../explain/messages.js";
import { renderExplanation } from "../render/render-explanation.js";
import { chooseSubject, type SubjectOptions } from "../explain/subject.js";

export interface ResolveOptions extends SubjectOptions {
  config?: string;
  spec?: string;
  against?: string;
  plugin?: string[];
  json?: boolean;
}

export async function resolveAction(args: string[], options: ResolveOptions): Promise<ExitCode> {
  const { against, plugin } = options;
  if (plugin && against === undefined)
    throw new InputError("--plugin is for the target of --against. Add one, or leave it out.");
  const messages = await readMessages(args);
  const config = readConfig({ file: options.config });
  // This comes before a target is opened, so that a mistake is refused before anything is installed.
  const ownSubject = chooseSubject(config, specOfConfig(config.value, options.spec), options);
  const { subject, turns, compared } =
    against === undefined
      ? {
          subject: ownSubject,
          turns: resolveTurns(ownSubject.context, messages, ownSubject.stored),
          compared: [],
        }
      : await (await import("./against-action.js")).resolveAgainst(against, ownSubject, messages, options);

  const explanation = { ...explain(subject, turns), against };
  for (const [index, fields] of compared.entries()) explanation.turns[index]!.against = fields;
  if (options.json) printJson(explanation);
  else process.stdout.write(renderExplanation(explanation, turns, stdoutScreen()));
  return compared.flat().some(({ differs }) => differs) ? EXIT.findings : EXIT.fine;
}
