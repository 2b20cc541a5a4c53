import { withoutUndefined, type JsonObject } from "../json.js";
import type { ComparedField } from "../releases/compare-turn.js";
import { releaseBehaviour, type ReleaseBehaviour } from "../releases/release-behaviour.js";
import { releaseTurns } from "../releases/release-turns.js";
import type { Reason } from "../resolver/resolution.js";
import { resolveTurns, type Turn } from "../resolver/turn.js";
import type { RevisionId } from "../spec/revisions.js";
import { perSetting, type Overrides, type Setting } from "../spec/settings.js";
import { fallbacksOf, type Fallback } from "./fallbacks.js";
import { layersInPlay, type ExplainedLayers } from "./layers.js";
import { assertModelled } from "./messages.js";
import { notesOn } from "./notes.js";
import { chooseSubject, type ResolveOptions, type Subject } from "./subject.js";

export interface ResolvedTurn {
  message: string;
  /** OpenClaw's own replies, which need no model. */
  replies: string[];
  /** The text that reaches the model. Null when the model is not called. */
  prompt: string | null;
  /** The stored overrides after the turn. */
  session: Overrides;
  effective: Record<Setting, string>;
  requests: { url: string; body: JsonObject }[];
  why: Reason[];
  layers: ExplainedLayers;
  notes: string[];
  fallbacks: Fallback[];
  /** Where the release is known to do otherwise. */
  release?: ReleaseBehaviour;
  /** From `resolve --against`. */
  against?: ComparedField[];
}

/** What `resolve --json` prints. */
export interface Resolved {
  spec: RevisionId;
  agent: string;
  model: string;
  /** The release whose known deviations are shown. */
  release: string;
  /** The config's file. */
  config: string | null;
  session?: { key: string; file: string };
  /** The target of `resolve --against`. */
  against?: string;
  notes: string[];
  turns: ResolvedTurn[];
}

/** An answer, with the resolver's own turns behind it. They also have the rule of each reply and field. */
export interface Explanation {
  resolved: Resolved;
  turns: Turn[];
}

export function explain(subject: Subject, messages: readonly string[]): Explanation {
  messages.forEach(assertModelled);

  const { scope, context, session, notes, levelNote } = subject;
  const stored = { ...subject.stored };
  const turns = resolveTurns(context, messages, stored);
  const onRelease = releaseTurns(context, stored, turns, scope.release.deviations ?? []);

  const describe = (turn: Turn, position: number): ResolvedTurn => {
    const { message, replies, prompt, settings, request, why } = turn;
    const played = onRelease[position];

    return withoutUndefined({
      message,
      replies: replies.map(({ text }) => text),
      prompt,
      session: turn.session,
      effective: perSetting((setting) => settings[setting].value),
      requests: request ? [{ url: request.url, body: request.body }] : [],
      why,
      layers: layersInPlay(scope, turn),
      notes: notesOn(context, turn, levelNote(settings.thinking.value)),
      fallbacks: fallbacksOf(context, turn),
      release: played && releaseBehaviour(turn, played),
    });
  };

  const resolved = withoutUndefined({
    spec: context.spec.revision,
    agent: context.agent.id,
    model: context.model.ref,
    release: scope.release.version,
    config: scope.loaded?.configFile ?? null,
    session: session && { key: session.key, file: session.file },
    notes: [...notes],
    turns: turns.map(describe),
  });

  return { resolved, turns };
}

/**
 * What each message of one session does, what is sent to the provider, and why. The result is what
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
