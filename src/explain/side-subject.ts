import { listThatForbids } from "../models/allowed-models.js";
import { checkedTurns } from "../releases/release-behaviour.js";
import type { Scope } from "../releases/scope.js";
import { losesCallersLevel, planCalledTurn, servedToSide, type CalledTurn } from "../releases/served-side.js";
import type { ServedModel } from "../releases/served-model.js";
import { CHOSEN_MODEL_RULES, type SideRequest } from "../resolver/side-turns/side-turn.js";
import { formatPath } from "../validate/finding.js";
import { withModels } from "./chat-models.js";
import { levelNotes } from "./notes.js";
import { openModel } from "./open-model.js";
import type { Subject } from "./subject.js";

/** A side turn as the subject of a question. */
export interface SideSubject {
  subject: Subject;
  turn: CalledTurn;
}

function forbiddenNotes({ context: { index, agent, spec, model } }: ServedModel, turn: CalledTurn): string[] {
  const list = CHOSEN_MODEL_RULES.includes(turn.model.rule) && listThatForbids(index, agent, spec, model);

  return list ? [`${formatPath(list)} does not have ${model.ref}, so OpenClaw would refuse this run.`] : [];
}

function lostLevelNotes(
  { release: { version } }: Scope,
  { page, basis }: ServedModel,
  turn: CalledTurn,
): string[] {
  if (!basis || !losesCallersLevel(version, page, turn)) return [];

  return [
    `The page says that a sub-agent gets its caller's level, but OpenClaw ${version} does not pass it on. ` +
      "Set agents.defaults.subagents.thinking to decide it.",
  ];
}

/** Plays the calling session's messages, and sets up the side turn that follows them. */
export function sideSubjectOf(
  caller: Subject,
  request: SideRequest,
  messages: readonly string[],
): SideSubject {
  const { scope } = caller;
  const chat = withModels(caller, messages.length > 0 ? messages : ["hello"]);
  const answer = checkedTurns(chat, caller.stored).at(-1);
  const calling = chat.at(-1);
  if (!answer || !calling) throw new TypeError("The calling session has no turn");

  const turn = planCalledTurn({ served: calling.served, answer, primary: caller.primary }, request);
  const { value: text, path } = turn.model;
  const { agent, model } = calling.served.context;

  // The caller's own model has the credential and the hooks that were given for it.
  const isCallers = turn.agent === agent && text === model.ref;
  const opened = isCallers ? calling : openModel(scope, turn.agent, { text, path });
  const served = servedToSide(scope, opened.served, turn);
  const ownNotes = [...forbiddenNotes(served, turn), ...lostLevelNotes(scope, served, turn)];
  const notes = [...new Set([...caller.notes, ...opened.notes, ...ownNotes])];

  return {
    turn,
    subject: {
      ...caller,
      served,
      notes,
      stored: turn.session,
      isChosen: true,
      levelNote: levelNotes(served),
    },
  };
}
