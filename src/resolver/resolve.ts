import { perFrozen, perFrozenAndName } from "../models/memo.js";
import { NOTHING, type JsonObject } from "../json.js";
import { specFor, type RevisionId } from "../spec/revisions.js";
import { perSetting, type Overrides, type Setting } from "../spec/settings.js";
import { createContext, type Context, type ContextOptions } from "./context.js";
import type { Reason } from "./resolution.js";
import { resolveTurn, type Turn } from "./turn.js";

export interface ResolveOptions extends ContextOptions {
  /** The session's overrides before the first message. */
  stored?: Overrides;
}

export interface ResolvedTurn {
  message: string;
  replies: string[];
  /** The text that reaches the model. Null when the model is not called. */
  prompt: string | null;
  session: Overrides;
  effective: Record<Setting, string>;
  requests: { url: string; body: JsonObject }[];
  why: Reason[];
}

export interface Resolved {
  spec: RevisionId;
  agent: string;
  model: string;
  turns: ResolvedTurn[];
}

/** Plays messages as the turns of one session. */
export function resolveTurns(context: Context, messages: readonly string[], stored: Overrides = {}): Turn[] {
  let session = stored;
  return messages.map((message) => {
    const turn = resolveTurn(context, session, message);
    session = turn.session;
    return turn;
  });
}

export function summarize({ spec, agent, model }: Context, turns: Turn[]): Resolved {
  return {
    spec: spec.revision,
    agent: agent.id,
    model: model.ref,
    turns: turns.map(({ message, replies, prompt, session, settings, request, why }) => ({
      message,
      replies: replies.map(({ text }) => text),
      prompt,
      session,
      effective: perSetting((setting) => settings[setting].value),
      requests: request ? [{ url: request.url, body: request.body }] : [],
      why,
    })),
  };
}

const sharedContexts = perFrozen(() => perFrozenAndName<Context>());

/** Building a context takes as long as a turn, and longer with every agent, so calls that cannot differ share one. */
function contextOf(options: ContextOptions): Context {
  const { config = NOTHING, spec = specFor(), agent, model, auth, sender, hooks } = options;
  const build = (): Context => createContext(options);
  if (hooks ?? sender ?? !Object.isFrozen(config)) return build();
  return sharedContexts(config)(spec, JSON.stringify([agent, model, auth]), build);
}

/** What each message of one session does, what is sent to the provider, and why. */
export function resolve(messages: string | readonly string[], options: ResolveOptions = {}): Resolved {
  const context = contextOf(options);
  return summarize(
    context,
    resolveTurns(context, typeof messages === "string" ? [messages] : messages, options.stored),
  );
}
