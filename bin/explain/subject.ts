import { impliedAgent, normalizeAgentId, type Agent } from "../../src/models/agents.js";
import { chooseAgent, readModelName } from "../../src/models/choose.js";
import { meantByBareName, meantByRef } from "../../src/models/model-hints.js";
import { primaryModel, type ModelName } from "../../src/models/model-ref.js";
import type { LoadedConfig } from "../../src/config/read-config.js";
import { readSession, type StoredSession } from "../../src/models/sessions.js";
import { didYouMean } from "../../src/config/suggest.js";
import { InputError } from "../../src/errors.js";
import { objectAt, stringAt, type Path } from "../../src/json.js";
import type { Auth } from "../../src/models/auth.js";
import type { Context } from "../../src/resolver/context.js";
import type { Spec } from "../../src/spec/revisions.js";
import type { Overrides } from "../../src/spec/settings.js";
import { checkKeys } from "../../src/validate/check-keys.js";
import { contextFor, isAssumed } from "../../src/validate/level-effects.js";
import { withStored } from "./stored-option.js";

export interface SubjectOptions {
  model?: string;
  agent?: string;
  auth?: Auth;
  session?: string;
  stored?: string[];
}

/** Whose session, on which model, a question is about. */
export interface Subject {
  config: LoadedConfig;
  context: Context;
  stored: Overrides;
  session?: StoredSession;
  /** What the reader should know about how these were chosen. */
  notes: string[];
}

export function placeOf(config: LoadedConfig, path: Path | undefined): string | undefined {
  const position = path && config.locate(path);
  return position && `${position.file}:${position.line}`;
}

/** The runtime that the config gives the model, if it is a separate program that builds its own requests. */
function foreignRuntime({ config, model }: Context): string | undefined {
  const owners = [
    model.agentParamsPath?.slice(0, -1),
    model.sharedParamsPath.slice(0, -1),
    model.rowPath,
    model.providerPath,
  ];
  const id = owners.map((path) => path && stringAt(config, [...path, "agentRuntime", "id"])).find(Boolean);
  return id && !["openclaw", "pi", "auto"].includes(id) ? id : undefined;
}

/** A name that the user typed must be right. One from the config is taken as OpenClaw would take it. */
export function openModel(
  config: LoadedConfig,
  spec: Spec,
  agent: Agent,
  { text, path }: ModelName,
  auth?: Auth,
): { context: Context; notes: string[] } {
  const reading = readModelName(config.value, agent, spec, text);
  const notes: string[] = [];
  if ("fault" in reading) {
    const place = placeOf(config, path);
    const hint = reading.guess && meantByBareName(config.value, agent, spec, reading.guess.id);
    notes.push(`${place ? `${place}: ` : ""}${reading.message} ${reading.fix}${didYouMean(hint)}`);
  }
  const ref = "ref" in reading ? reading.ref : path && reading.guess;
  if (!ref) throw new InputError(notes[0]);

  const context = contextFor(config.value, spec, agent.id, ref, auth);
  const meant = meantByRef(config.value, agent, spec, ref);
  const runtime = foreignRuntime(context);
  if (meant) notes.push(`${context.model.ref} is not a model that thinkcheck knows. Did you mean ${meant}?`);
  if (isAssumed(context))
    notes.push(
      "No rule covers this model and no row describes it, so its levels and its request are an assumption.",
    );
  if (context.model.rowPath && context.model.reasoning === undefined)
    notes.push(
      "The model's row leaves out reasoning. If OpenClaw's own catalog lacks the model, it offers only off.",
    );
  if (runtime)
    notes.push(
      `The config runs this model on ${runtime}, which builds its own request. The one shown is the embedded runtime's.`,
    );
  return { context, notes };
}

function configNotes({ value }: LoadedConfig, spec: Spec): string[] {
  const errors = checkKeys(value, spec).filter(({ severity }) => severity === "error");
  return errors.length > 0 ? [`${errors[0]!.message} Run thinkcheck validate to see each such fault.`] : [];
}

export function chooseSubject(config: LoadedConfig, spec: Spec, options: SubjectOptions): Subject {
  const { value } = config;
  const named = options.agent === undefined ? undefined : chooseAgent(value, options.agent);
  const session =
    options.session === undefined ? undefined : readSession(config, spec, options.session, named?.id);
  if (session && named && normalizeAgentId(named.id) !== session.agent)
    throw new InputError(`The session ${session.key} is not one of agent ${named.id}. Leave out -a.`);
  const agent = named ?? chooseAgent(value, session?.agent);
  const chosen = options.model ?? session?.model;
  const name = chosen === undefined ? primaryModel(value, agent, spec) : { text: chosen };
  const { context, notes } = openModel(config, spec, agent, name, options.auth);

  if (!named && !session && !impliedAgent(value))
    notes.push("The config has no default agent, so its bindings choose one. Name another with -a.");
  if (chosen === undefined && !name.path)
    notes.push("No model is named, so this is the one that OpenClaw would use. Name another with -m.");
  if (chosen === undefined && Object.keys(objectAt(value, ["channels", "modelByChannel"])).length > 0)
    notes.push("channels.modelByChannel gives some chats another model. Name it with -m.");
  const stored = withStored(session?.overrides ?? {}, options.stored ?? [], spec);
  return { config, context, stored, session, notes: [...configNotes(config, spec), ...notes] };
}
