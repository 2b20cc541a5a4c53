import { withoutUndefined, type JsonObject } from "../../json.js";
import { sendsOf } from "../../releases/level-effects.js";
import type { CheckedAnswer } from "../../releases/release-behaviour.js";
import { levelOf } from "../../releases/release-turns.js";
import type { Scope } from "../../releases/scope.js";
import type { AnswerBasis, ServedModel } from "../../releases/served-model.js";
import { agentsOf, usesOf, type ModelUse } from "../../releases/uses.js";
import { answerOfUse, serveUse, withLevel } from "../../releases/served-use.js";
import { withoutDisplay } from "../../providers/sent-fields.js";
import { SETTINGS, type Setting } from "../../spec/settings.js";

/** One use of a model, played on one release with nothing stored. */
export interface PlayedUse {
  use: ModelUse;
  served: ServedModel;
  answer: CheckedAnswer;
}

/** What a use comes to on one release. */
export interface UseState {
  model: string;
  basis?: AnswerBasis;
  /** `thinking` is null when it is the default of a model that is not known. */
  effective: Partial<Record<Setting, string | null>>;
  /** The thinking and speed fields by dotted path. It and `url` are null when the request is not known. */
  sends: JsonObject | null;
  url: string | null;
  /** Why the vendor would answer 400. */
  refusal?: string;
}

/** What the sender is shown is the agent's own affair, so it is compared once, for the chat. */
export function settingsOf({ kind }: ModelUse): readonly Setting[] {
  return kind === "chat" ? SETTINGS : ["thinking", "fast"];
}

export function stateOf({ use, served, answer }: PlayedUse): UseState {
  const { basis, settings, request, refusal } = answer;

  return withoutUndefined({
    model: served.context.model.ref,
    basis,
    effective: {
      ...Object.fromEntries(settingsOf(use).map((setting) => [setting, settings[setting].value])),
      thinking: levelOf(answer),
    },
    sends: request ? withoutDisplay(sendsOf(request)) : null,
    url: request?.url ?? null,
    refusal,
  });
}

/** A fallback takes over the level of the chat turn that failed. */
function afterFailure(served: ServedModel, { answer }: PlayedUse): ServedModel {
  const { winner, value } = answer.settings.thinking;

  return withLevel(served, { ...winner, value });
}

/** A use that has no answer. `problem` says what is wrong with its model's name, if that is the cause. */
export interface UnplayedUse {
  use: ModelUse;
  problem?: string;
}

function playUse(scope: Scope, use: ModelUse, chat: PlayedUse | undefined): PlayedUse | UnplayedUse {
  const { served: own, reading } = serveUse(scope, use);
  if (!own) return { use, problem: "fault" in reading ? reading.message : undefined };

  const failed = use.kind === "fallback" ? chat : undefined;
  if (failed && levelOf(failed.answer) === null) return { use };

  const served = failed ? afterFailure(own, failed) : own;
  return { use, served, answer: answerOfUse(use, served) };
}

/** Each use of the config under a name that holds on any release. */
export function playUses(scope: Scope): Map<string, PlayedUse | UnplayedUse> {
  const played = new Map<string, PlayedUse | UnplayedUse>();

  for (const agent of agentsOf(scope)) {
    let chat: PlayedUse | undefined;

    for (const use of usesOf(scope, agent)) {
      const result = playUse(scope, use, chat);

      if (use.kind === "chat" && "answer" in result) chat = result;
      played.set(JSON.stringify([agent.id, use.kind, use.side ? use.label : use.name.path]), result);
    }
  }

  return played;
}
