import { withoutUndefined, type JsonObject } from "../json.js";
import { sendsOf } from "../releases/level-effects.js";
import { answerAt, levelOf, type Answer } from "../releases/release-turns.js";
import type { Scope } from "../releases/scope.js";
import { isUnknown, type AnswerBasis, type ServedModel } from "../releases/served-model.js";
import { fallbackUses } from "../releases/uses.js";
import { serveUse } from "../releases/served-use.js";
import { carriedOver } from "../resolver/failover.js";
import type { Remap } from "../resolver/remap.js";

export type Fallback =
  | {
      model: string;
      /** Null when the level that goes along is not known. */
      thinking: string | null;
      remap?: Remap;
      /** Null when the request is not known. */
      sends: JsonObject | null;
      basis?: AnswerBasis;
      assumed: boolean;
    }
  | { model: string; problem: string };

function failOver(served: ServedModel, failed: Answer): Fallback {
  const model = served.context.model.ref;
  if (levelOf(failed) === null)
    return { model, thinking: null, sends: null, basis: "unknown", assumed: true };

  const { settings, request, basis } = answerAt(served, carriedOver(failed.settings));
  return withoutUndefined({
    model,
    thinking: settings.thinking.value,
    remap: settings.thinking.remap,
    sends: request ? sendsOf(request) : null,
    basis,
    assumed: isUnknown(served),
  });
}

/** What each of the agent's fallback models would get if a turn's first call failed. */
export function fallbacksOf(
  scope: Scope,
  { context: { agent, model } }: ServedModel,
  turn: Answer,
): Fallback[] {
  if (turn.prompt === null) return [];

  return fallbackUses(scope, agent).flatMap((use): Fallback | [] => {
    const { reading, served } = serveUse(scope, use);
    if ("fault" in reading) return { model: use.name.text, problem: reading.message };

    return !served || served.context.model.ref === model.ref ? [] : failOver(served, turn);
  });
}
