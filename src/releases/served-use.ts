import { readModelName, type ModelReading } from "../models/choose.js";
import type { Layer } from "../resolver/layers.js";
import type { Overrides } from "../spec/settings.js";
import { checkedTurns, type CheckedAnswer } from "./release-behaviour.js";
import type { Scope } from "./scope.js";
import { serveModel, type ServedModel } from "./served-model.js";
import { servedToSide } from "./served-side.js";
import type { ModelUse } from "./uses.js";

/** A use with its model's name read. It is served unless the name is at fault. */
export interface ServedUse extends ModelUse {
  reading: ModelReading;
  served?: ServedModel;
}

/** The same model, with a layer above the config's defaults. */
export function withLevel(served: ServedModel, level: Layer): ServedModel {
  const above = ({ defaults, ...context }: ServedModel["context"]): ServedModel["context"] => ({
    ...context,
    defaults: { ...defaults, thinking: [level, ...defaults.thinking] },
  });

  return { ...served, context: above(served.context), page: above(served.page) };
}

export function serveUse(scope: Scope, use: ModelUse): ServedUse {
  const { name, side } = use;
  const { agent } = side ?? use;
  const reading = readModelName(scope.index, agent, scope.spec, name.text);
  if ("fault" in reading) return { ...use, reading };

  const served = serveModel(scope, { agent: agent.id, model: reading.ref });
  return { ...use, reading, served: side ? servedToSide(scope, served, side) : served };
}

/** What a use sends. For a chat, that is a plain message in a session with these overrides. */
export function answerOfUse({ side }: ModelUse, served: ServedModel, stored: Overrides = {}): CheckedAnswer {
  return checkedTurns(
    [{ served, message: side?.message ?? "hello" }],
    side?.session ?? stored,
  )[0] as CheckedAnswer;
}
