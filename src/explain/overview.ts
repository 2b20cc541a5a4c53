import { withoutUndefined, type JsonObject } from "../json.js";
import { headingOf, type Heading } from "../releases/heading.js";
import { sendsOf } from "../releases/level-effects.js";
import type { PageDifference } from "../releases/release-behaviour.js";
import { levelOf } from "../releases/release-turns.js";
import type { Scope } from "../releases/scope.js";
import type { AnswerBasis } from "../releases/served-model.js";
import { uncheckedNotes } from "../releases/unknown-notes.js";
import { agentsOf, channelUses, chatUse, sideUses } from "../releases/uses.js";
import { answerOfUse, serveUse, type ServedUse } from "../releases/served-use.js";
import { sideTurnsOf } from "../resolver/side-turns/listed.js";
import { explainLayer, type ExplainedLayer } from "./layers.js";
import { CHANNEL_NOTE, chooseSubject, type ResolveOptions, type Subject } from "./subject.js";

export type OverviewOptions = Omit<ResolveOptions, "as" | "with">;

/** One kind of turn that an agent has. */
export interface ListedTurn {
  agent: string;
  /** `chat`, `channel`, or a kind that `resolve` takes as `as`. */
  kind: string;
  /** Which one, where there are several: the spawned agent, the hook's mapping, or the channel's chat. */
  label?: string;
  model: string;
  /** What is wrong with the model's name. Nothing else is then known. */
  problem?: string;
  basis?: AnswerBasis;
  /** The level in effect. Null when it is not known. */
  thinking: string | null;
  /** The layer that sets it. Its `value` is the level before any remap. */
  source?: ExplainedLayer;
  /** The thinking and speed fields by dotted path. Null when the request is not known. */
  sends: JsonObject | null;
  /** Where the page says otherwise. */
  page: PageDifference[];
}

/** What `resolve --json` prints when it has no message. */
export interface Overview extends Heading {
  config: string | null;
  notes: string[];
  turns: ListedTurn[];
}

function listTurn(
  scope: Scope,
  use: ServedUse,
  answer = use.served && answerOfUse(use, use.served),
): ListedTurn {
  const { agent, kind, label, name, reading, served } = use;
  const head = { agent: agent.id, kind, label };

  if (!served || !answer) {
    const problem = "fault" in reading ? reading.message : undefined;
    return withoutUndefined({ ...head, model: name.text, problem, thinking: null, sends: null, page: [] });
  }

  const { basis, settings, request, page } = answer;
  const thinking = levelOf(answer);
  return withoutUndefined({
    ...head,
    model: served.context.model.ref,
    basis,
    thinking,
    source: thinking === null ? undefined : explainLayer(scope, settings.thinking.winner, true),
    sends: request ? sendsOf(request) : null,
    page,
  });
}

function turnsOf(scope: Scope, chat: ServedUse, { stored, primary }: Subject): ListedTurn[] {
  const { agent, served } = chat;
  const answer = served && answerOfUse(chat, served, stored);
  const sides =
    served && answer ? sideUses({ served, answer, primary }, sideTurnsOf(scope.index, agent)) : [];
  const others = [...channelUses(scope, agent), ...sides].map((use) => listTurn(scope, serveUse(scope, use)));

  return [listTurn(scope, chat, answer), ...others];
}

/** The overview for a subject that has been chosen. It is of one agent if the options single one out. */
export function overviewOf(subject: Subject, options: OverviewOptions): Overview {
  const { scope, served, notes } = subject;
  const { agent: own, model } = served.context;
  const isOfOne = [options.agent, options.model, options.session].some((option) => option !== undefined);

  const turns = isOfOne
    ? turnsOf(scope, { ...chatUse(scope, own), reading: { ref: model }, served }, subject)
    : agentsOf(scope).flatMap((agent) => turnsOf(scope, serveUse(scope, chatUse(scope, agent)), subject));
  const unknown = turns.filter(({ basis }) => basis === "unknown").map((turn) => turn.model);
  const otherUnknown = [...new Set(unknown)].filter((ref) => ref !== model.ref);

  return {
    ...headingOf(scope),
    config: scope.loaded?.configFile ?? null,
    notes: [...notes.filter((note) => note !== CHANNEL_NOTE), ...uncheckedNotes(scope, otherUnknown)],
    turns,
  };
}

/**
 * Every kind of turn that a config has, with its model, its level and where that comes from. The result is what
 * `thinkcheck resolve --json` prints when it has no message.
 *
 * @example
 * for (const { agent, kind, model, thinking } of listTurns({ config: readConfig() }).turns) {
 *   console.log(agent, kind, model, thinking);
 * }
 */
export function listTurns(options: OverviewOptions = {}): Overview {
  return overviewOf(chooseSubject(options), options);
}
