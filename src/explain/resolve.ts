import { withoutUndefined, type JsonObject } from "../json.js";
import type { ComparedField } from "../releases/compare-turn.js";
import { headingOf, type Heading } from "../releases/heading.js";
import {
  checkedTurns,
  releaseBehaviour,
  type CheckedAnswer,
  type PageDifference,
  type ReleaseBehaviour,
} from "../releases/release-behaviour.js";
import { levelOf } from "../releases/release-turns.js";
import { servedByRelease, type AnswerBasis } from "../releases/served-model.js";
import type { Reason } from "../resolver/resolution.js";
import type { SideRequest } from "../resolver/side-turns/side-turn.js";
import { perSetting, type Overrides, type Setting } from "../spec/settings.js";
import type { SideKind } from "../spec/side-kinds.js";
import { withModels, type ChatMessage } from "./chat-models.js";
import { fallbacksOf, type Fallback } from "./fallbacks.js";
import { explainLayer, layersInPlay, type ExplainedLayer, type ExplainedLayers } from "./layers.js";
import { assertModelled } from "./messages.js";
import { notesOn } from "./notes.js";
import { sideSubjectOf } from "./side-subject.js";
import { chooseSubject, type ResolveOptions, type Subject } from "./subject.js";

export interface ResolvedTurn {
  message: string;
  /** The model of this turn. `/model` changes it. */
  model: string;
  /** What the answer rests on. Absent when the page's answer is asked for. */
  basis?: AnswerBasis;
  /** OpenClaw's own replies, which need no model. */
  replies: string[];
  /** The text that reaches the model. Null when the model is not called. */
  prompt: string | null;
  /** The stored overrides after the turn. */
  session: Overrides;
  /** `thinking` is null when it is the default of a model that is not known. */
  effective: Record<Exclude<Setting, "thinking">, string> & { thinking: string | null };
  /** Empty when the model is not called, or the basis is `unknown`. */
  requests: { url: string; body: JsonObject }[];
  why: Reason[];
  layers: ExplainedLayers;
  notes: string[];
  fallbacks: Fallback[];
  /** Where the page says otherwise than this answer. */
  page: PageDifference[];
  /** How the release and the page differ, whichever of them the answer is. */
  release?: ReleaseBehaviour;
  /** From `resolve --against`. */
  against?: ComparedField[];
}

/** What `resolve --json` prints. */
export interface Resolved extends Heading {
  agent: string;
  model: string;
  /** The config's file. */
  config: string | null;
  session?: { key: string; file: string };
  /** The kind of turn, unless it is a chat's. */
  as?: SideKind;
  /** For such a turn, the layer that names its model. */
  modelSource?: ExplainedLayer;
  /** The target of `resolve --against`. */
  against?: string;
  notes: string[];
  turns: ResolvedTurn[];
}

/** An answer, with the resolver's own turns behind it. They also have the rule of each reply and field. */
export interface Explanation {
  resolved: Resolved;
  turns: CheckedAnswer[];
}

/** The release's own turns, beside those of the page. */
function turnsOnRelease(
  { scope }: Subject,
  messages: readonly ChatMessage[],
  stored: Overrides,
): CheckedAnswer[] {
  return checkedTurns(
    messages.map(({ message, served }) => ({ message, served: servedByRelease(scope, served.page) })),
    stored,
  );
}

function explainMessages(subject: Subject, messages: readonly string[]): Explanation {
  const { scope, session, notes } = subject;
  const { context } = subject.served;
  const chat = withModels(subject, messages);
  const stored = { ...subject.stored };
  const turns = checkedTurns(chat, stored);
  const onRelease = scope.asksPage ? turnsOnRelease(subject, chat, stored) : turns;

  const describe = (turn: CheckedAnswer, position: number): ResolvedTurn => {
    const { message, basis, replies, prompt, settings, request, why, page } = turn;
    const { served, isChosen, notes: modelNotes, levelNote } = chat[position] ?? subject;

    return withoutUndefined({
      message,
      model: served.context.model.ref,
      basis,
      replies: replies.map(({ text }) => text),
      prompt,
      session: turn.session,
      effective: { ...perSetting((setting) => settings[setting].value), thinking: levelOf(turn) },
      requests: request ? [{ url: request.url, body: request.body }] : [],
      why,
      layers: layersInPlay(scope, turn),
      notes: [...modelNotes, ...notesOn(served, turn, levelNote(settings.thinking.value))],
      fallbacks: isChosen ? [] : fallbacksOf(scope, served, turn),
      page,
      release: releaseBehaviour(onRelease[position] ?? turn),
    });
  };

  const resolved = withoutUndefined({
    ...headingOf(scope),
    agent: context.agent.id,
    model: context.model.ref,
    config: scope.loaded?.configFile ?? null,
    session: session && { key: session.key, file: session.file },
    notes: [...notes],
    turns: turns.map(describe),
  });

  return { resolved, turns };
}

function explainSide(subject: Subject, side: SideRequest, messages: readonly string[]): Explanation {
  // A sub-agent's session takes messages as a chat does. For any other side turn, they are the caller's.
  const isAddressed = "spawned" in side && messages.length > 0;
  const { subject: own, turn } = sideSubjectOf(subject, side, isAddressed ? [] : messages);
  const { resolved, turns } = explainMessages(own, isAddressed ? messages : [turn.message]);

  return {
    resolved: { ...resolved, as: side.kind, modelSource: explainLayer(subject.scope, turn.model, true) },
    turns,
  };
}

/** `/compact` has no prompt, but it calls a model for the summary. */
function withSummary(subject: Subject, turn: ResolvedTurn, earlier: readonly string[]): ResolvedTurn {
  const [summary] = explainSide(subject, { kind: "compaction" }, earlier).resolved.turns;
  if (!summary) return turn;

  const { model, basis, effective, requests } = summary;
  const level = effective.thinking ?? "its default level";
  const note = `The summary is asked of ${model} at ${level}. --as compaction explains why.`;
  return withoutUndefined({ ...turn, basis, requests, notes: [...turn.notes, note] });
}

export function explain(subject: Subject, messages: readonly string[]): Explanation {
  for (const message of messages) assertModelled(message, subject.scope.spec);
  if (subject.side) return explainSide(subject, subject.side, messages);

  const explanation = explainMessages(subject, messages);
  explanation.resolved.turns = explanation.resolved.turns.map((turn, position) => {
    const compacts = explanation.turns[position]?.replies.some(({ rule }) => rule === "compact.keeps-level");
    return compacts ? withSummary(subject, turn, messages.slice(0, position)) : turn;
  });
  return explanation;
}

/**
 * What each message of one session does on a release, what is sent to the provider, and why. The result is what
 * `thinkcheck resolve --json` prints.
 *
 * @throws InputError for an agent, model, override or command that has no answer.
 *
 * @example
 * const { turns } = resolve(["/think high", "hello"], { config: readConfig() });
 * console.log(turns[1].effective.thinking, turns[1].requests[0].body);
 */
export function resolve(messages: string | readonly string[], options: ResolveOptions = {}): Resolved {
  return createResolver(options)(messages);
}

/**
 * `resolve` for many sessions with the same options. The config is indexed and checked once, so it must not change
 * afterwards. Each call starts a new session.
 *
 * @example
 * const resolveForOps = createResolver({ config: readConfig(), agent: "ops" });
 * const levels = log.map((message) => resolveForOps(message).turns[0].effective.thinking);
 */
export function createResolver(
  options: ResolveOptions = {},
): (messages: string | readonly string[]) => Resolved {
  const subject = chooseSubject(options);

  return (messages) => explain(subject, typeof messages === "string" ? [messages] : messages).resolved;
}
