import { didYouMean } from "../config/suggest.js";
import { InputError } from "../errors.js";
import { stringAt } from "../json.js";
import type { Agent } from "../models/agents.js";
import type { ModelRef } from "../models/catalog.js";
import { readModelName } from "../models/choose.js";
import { meantByBareName, meantByRef } from "../models/model-hints.js";
import type { ModelName } from "../models/model-ref.js";
import { retirementOf } from "../releases/retired-models.js";
import { placeOf, type Scope } from "../releases/scope.js";
import { isUnknown, serveModel, type ServedModel, type ServeOptions } from "../releases/served-model.js";
import { unknownNote } from "../releases/unknown-notes.js";
import type { Context } from "../resolver/context.js";

/** A name that the user typed must be right. One from the config is taken as OpenClaw would take it. */
function readName(scope: Scope, agent: Agent, { text, path }: ModelName): { ref: ModelRef; note?: string } {
  const { index, spec } = scope;
  const reading = readModelName(index, agent, spec, text);
  if ("ref" in reading) return reading;

  const { message, fix, guess } = reading;
  const place = placeOf(scope, path);
  const hint = guess && meantByBareName(index, agent, spec, guess.id);
  const note = `${place ? `${place}: ` : ""}${message} ${fix}${didYouMean(hint)}`;

  if (!path || !guess) throw new InputError(note);
  return { ref: guess, note };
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

/** What makes the answer for a model less than sure. */
function doubtsAbout(scope: Scope, served: ServedModel): string[] {
  const { context, recording, basis } = served;
  const { index, agent, spec, model } = context;
  const retirement = retirementOf(scope, model.ref);
  if (retirement) return [`${retirement.message} ${retirement.fix}`];

  const meant = !recording && meantByRef(index, agent, spec, model);
  const runtime = foreignRuntime(context);
  const doubts: string[] = [];

  if (meant) {
    doubts.push(`${model.ref} is not a model that thinkcheck knows. Did you mean ${meant}?`);
  }
  if (basis === "unknown") {
    doubts.push(unknownNote(scope, served));
  } else if (isUnknown(served)) {
    doubts.push(
      "No rule covers this model and no row describes it, so its levels and its request are an assumption.",
    );
  }
  if (!recording && model.rowPath && model.reasoning === undefined) {
    doubts.push(
      "The model's row leaves out reasoning. If OpenClaw's own catalog lacks the model, it offers only off.",
    );
  }
  if (recording?.fromMadeUpList) {
    doubts.push(`This holds if ${model.provider} lists the model as one that reasons. The list was a mock.`);
  }
  if (recording?.plugins.length) doubts.push(`Recorded with ${recording.plugins.join(", ")}.`);
  if (runtime) {
    doubts.push(
      `The config runs this model on ${runtime}, which builds its own request. The one shown is the embedded runtime's.`,
    );
  }

  return doubts;
}

/** One agent on the model of this name, with what the reader should know about it. */
export function openModel(
  scope: Scope,
  agent: Agent,
  name: ModelName,
  { auth, sender, hooks }: Pick<ServeOptions, "auth" | "sender" | "hooks"> = {},
): { served: ServedModel; notes: string[] } {
  const { ref, note } = readName(scope, agent, name);
  const served = serveModel(scope, { agent: agent.id, model: ref, auth, sender, hooks });

  return { served, notes: [...(note ? [note] : []), ...doubtsAbout(scope, served)] };
}
