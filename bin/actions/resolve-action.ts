import { writeStdout } from "../../conformance/files/standard-streams.js";
import { printJson } from "../../conformance/reporters/json.js";
import { stdoutScreen } from "../../conformance/reporters/terminal/layout.js";
import { InputError } from "../../src/errors.js";
import { overviewOf } from "../../src/explain/overview.js";
import { explain } from "../../src/explain/resolve.js";
import { chooseSubject, type ResolveOptions } from "../../src/explain/subject.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { renderExplanation } from "../render/render-explanation.js";
import { renderOverview } from "../render/render-overview.js";
import { readMessages, readPairs, readScope, type ScopeArguments } from "./read-arguments.js";

export interface ResolveArguments
  extends Pick<ResolveOptions, "agent" | "model" | "session" | "auth" | "as">, ScopeArguments {
  stored?: string[];
  with?: string[];
  against?: string;
  plugin?: string[];
  repro?: string;
  json?: boolean;
}

export async function resolveAction(args: string[], given: ResolveArguments): Promise<ExitCode> {
  const { agent, model, session, auth, against, plugin, repro } = given;
  if (plugin && against === undefined) {
    throw new InputError("--plugin is for the target of --against. Add one, or leave it out.");
  }

  const messages = await readMessages(args);
  const pairs = { stored: readPairs("--stored", given.stored), with: readPairs("--with", given.with) };
  const options = { ...readScope(given), agent, model, session, auth, as: given.as, ...pairs };
  const subject = chooseSubject(options);

  const isOverview = messages.length === 0 && !subject.side && given.as === undefined;
  if ((against ?? repro) !== undefined && (isOverview || subject.side)) {
    const flag = against === undefined ? "--repro" : "--against";
    throw new InputError(
      `${flag} plays a chat's messages. Give it some, with no --as and no session but a chat's.`,
    );
  }
  if (isOverview) {
    const overview = overviewOf(subject, options);

    if (given.json) printJson(overview);
    else writeStdout(renderOverview(overview, options.config, stdoutScreen()));
    return EXIT.fine;
  }
  if (messages.length === 0 && !subject.side) messages.push("hello");

  // This comes before a target is opened, so that a mistake is refused before anything is installed.
  let explanation = explain(subject, messages);
  const writeRepro =
    repro === undefined
      ? undefined
      : (await import("./repro-action.js")).prepareRepro(repro, options, plugin);

  if (against !== undefined) {
    const { resolveAgainst } = await import("./against-action.js");
    explanation = await resolveAgainst(against, messages, options, plugin);
  }

  if (given.json) printJson(explanation.resolved);
  else writeStdout(renderExplanation(explanation, options.config, stdoutScreen()));
  writeRepro?.(explanation);

  const compared = explanation.resolved.turns.flatMap((turn) => turn.against ?? []);
  return compared.some(({ differs }) => differs) ? EXIT.findings : EXIT.fine;
}
