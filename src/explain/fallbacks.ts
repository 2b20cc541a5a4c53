import { withoutUndefined, type JsonObject } from "../json.js";
import { readModelName } from "../models/choose.js";
import { fallbackModels } from "../models/model-ref.js";
import { createContext, type Context } from "../resolver/context.js";
import { TURN_RULES } from "../resolver/layers.js";
import { requestFor } from "../resolver/model-call.js";
import type { Remap } from "../resolver/remap.js";
import { resolveSettings } from "../resolver/resolution.js";
import type { Turn } from "../resolver/turn.js";
import { isAssumed, sentBy } from "../validate/level-effects.js";

export type Fallback =
  | { model: string; thinking: string; remap?: Remap; sends: JsonObject; assumed: boolean }
  | { model: string; problem: string };

/** The turn's level goes along, whatever the fallback's own default is. A fast mode does only if the sender chose it. */
function failOver(context: Context, { settings: { thinking, fast } }: Turn): Fallback {
  const isFastChosen = Object.values(TURN_RULES.fast).includes(fast.winner.rule);
  const carried = { thinking: thinking.value, fast: isFastChosen ? fast.value : undefined };
  const settings = resolveSettings(context, {}, carried);
  const request = requestFor(context, settings, "");

  return withoutUndefined({
    model: context.model.ref,
    thinking: settings.thinking.value,
    remap: settings.thinking.remap,
    sends: sentBy([...request.thinking, ...request.fast]),
    assumed: isAssumed(context),
  });
}

/** What each of the agent's fallback models would get if a turn's first call failed. */
export function fallbacksOf({ config, index, agent, spec, model }: Context, turn: Turn): Fallback[] {
  if (!turn.request) return [];

  return fallbackModels(config, agent).flatMap(({ text }): Fallback | [] => {
    const reading = readModelName(index, agent, spec, text);
    if ("fault" in reading) return { model: text, problem: reading.message };

    const context = createContext({ config: index, spec, agent: agent.id, model: reading.ref });
    return context.model.ref === model.ref ? [] : failOver(context, turn);
  });
}
