import { readModelName } from "../../src/models/choose.js";
import { fallbackModels } from "../../src/models/model-ref.js";
import type { JsonObject } from "../../src/json.js";
import type { Context } from "../../src/resolver/context.js";
import { TURN_RULES } from "../../src/resolver/layers.js";
import { requestFor } from "../../src/resolver/model-call.js";
import type { Remap } from "../../src/resolver/remap.js";
import { resolveSettings } from "../../src/resolver/resolution.js";
import type { Turn } from "../../src/resolver/turn.js";
import { contextFor, isAssumed, sentBy } from "../../src/validate/level-effects.js";

export type Fallback =
  | { model: string; thinking: string; remap?: Remap; sends: JsonObject; assumed: boolean }
  | { model: string; problem: string };

/** What each of the agent's fallback models would get if a turn's first call failed. */
export function fallbacksOf({ config, agent, spec, model }: Context, { settings }: Turn): Fallback[] {
  // The turn's level goes along, whatever the fallback's own default is. A fast mode does only if the sender chose it.
  const carried = {
    thinking: settings.thinking.value,
    fast: Object.values(TURN_RULES.fast).includes(settings.fast.winner.rule)
      ? settings.fast.value
      : undefined,
  };
  return fallbackModels(config, agent).flatMap(({ text }): Fallback | [] => {
    const reading = readModelName(config, agent, spec, text);
    if ("fault" in reading) return { model: text, problem: reading.message };
    const context = contextFor(config, spec, agent.id, reading.ref);
    if (context.model.ref === model.ref) return [];
    const own = resolveSettings(context, {}, carried);
    const { thinking, fast } = requestFor(context, own, "");
    const { value, remap } = own.thinking;
    return {
      model: context.model.ref,
      thinking: value,
      remap,
      sends: sentBy([...thinking, ...fast]),
      assumed: isAssumed(context),
    };
  });
}
