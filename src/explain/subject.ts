import { namesDefault } from "../directives/commands.js";
import { InputError } from "../errors.js";
import { objectAt, withoutUndefined } from "../json.js";
import { impliedAgent, normalizeAgentId } from "../models/agents.js";
import type { Auth } from "../models/auth.js";
import { chooseAgent } from "../models/choose.js";
import { primaryModel, type ModelName } from "../models/model-ref.js";
import { readSession, type StoredSession } from "../models/sessions.js";
import type { ProviderHooks } from "../providers/plugin.js";
import { openScope, type Scope, type ScopeOptions } from "../releases/scope.js";
import { releaseNotes } from "../releases/unknown-notes.js";
import { channelModelFor } from "../resolver/chat-model.js";
import type { Sender } from "../resolver/context.js";
import type { SideRequest } from "../resolver/side-turns/side-turn.js";
import type { Overrides } from "../spec/settings.js";
import { checkKeys } from "../validate/check-keys.js";
import type { ChatModel } from "./chat-models.js";
import { levelNotes } from "./notes.js";
import { openModel } from "./open-model.js";
import { sideRequestOf, type SideOptions } from "./side-request.js";
import { ownTurnOf, senderOf } from "./side-session.js";
import { withStored } from "./stored.js";

export interface ResolveOptions extends ScopeOptions, SideOptions {
  /** Default: the config's default agent. */
  agent?: string;
  /** `provider/model` or an alias. Default: the session's model, else the agent's primary one. */
  model?: string;
  /** The key of a stored session to start from. It needs a config from `readConfig`. */
  session?: string;
  /** Overrides that the session starts with. They beat those of `session`. */
  stored?: Overrides;
  /** Default: the kind that the config's `auth.profiles` have for the provider. */
  auth?: Auth;
  /** Default: an authorised sender on a messaging channel. */
  sender?: Sender;
  /** The profile hooks of the model's provider plugin. */
  hooks?: ProviderHooks;
}

/** Whose session, on which model, a question is about. */
export interface Subject extends ChatModel {
  scope: Scope;
  stored: Overrides;
  session?: StoredSession;
  /** A model that the user named in place of the agent's primary one. */
  primary?: string;
  /** The side turn that is asked about. */
  side?: SideRequest;
  /** The model that `/model` with this name leads to. */
  switchTo(name: string): ChatModel;
}

export const CHANNEL_NOTE =
  "channels.modelByChannel gives some chats another model. Run resolve with no message to list them.";

function sessionOf({ loaded, index, spec }: Scope, options: ResolveOptions): StoredSession | undefined {
  if (options.session === undefined) return undefined;
  if (!loaded) {
    throw new InputError(
      "A stored session is found through the config's file. Pass what readConfig gives as config.",
    );
  }

  const agent = chooseAgent(index, options.agent);
  const session = readSession(loaded, spec, options.session, agent.id);

  if (options.agent !== undefined && normalizeAgentId(agent.id) !== session.agent) {
    throw new InputError(`The session ${session.key} is not one of agent ${agent.id}. Leave out -a.`);
  }
  return session;
}

function scopeNotes(scope: Scope): string[] {
  const error = checkKeys(scope.index.config, scope.spec).find(({ severity }) => severity === "error");
  const notes = error ? [`${error.message} Run thinkcheck validate to see each such fault.`] : [];

  return [...releaseNotes(scope), ...notes];
}

/** For a model that the user left to the config. */
function defaultModelNotes({ index }: Scope, name: ModelName, isAnyChat: boolean): string[] {
  const notes = name.path
    ? []
    : ["No model is named, so this is the one that OpenClaw would use. Name another with -m."];

  if (
    isAnyChat &&
    !("channel" in name) &&
    Object.keys(objectAt(index.config, ["channels", "modelByChannel"])).length > 0
  ) {
    notes.push(CHANNEL_NOTE);
  }
  return notes;
}

export function chooseSubject(options: ResolveOptions): Subject {
  const scope = openScope(options);
  const { index, spec } = scope;

  const session = sessionOf(scope, options);
  const agentId = options.agent ?? session?.agent;
  const agent = chooseAgent(index, agentId);

  const chosenModel = options.model ?? session?.model;
  const home =
    options.model === undefined
      ? (channelModelFor(index.config, spec, options.sender ?? (session && senderOf(session))) ??
        primaryModel(index, agent, spec))
      : { text: options.model };
  const name = chosenModel === undefined ? home : { text: chosenModel };
  const { served, notes: modelNotes } = openModel(scope, agent, name, options);

  const notes = [...scopeNotes(scope), ...modelNotes];
  if (agentId === undefined && !impliedAgent(index.config)) {
    notes.push("The config has no default agent, so its bindings choose one. Name another with -a.");
  }

  const stored = withStored(session?.overrides ?? {}, options.stored ?? {}, spec);
  const asked = sideRequestOf(scope, options);
  const own = session && ownTurnOf(scope, { ...session, model: chosenModel }, stored);
  const isOwn = own && (!asked || (asked.kind === own.request.kind && asked.kind !== "subagent"));
  const side = isOwn ? { ...own.request, ...withoutUndefined(asked ?? {}) } : asked;

  if (isOwn) notes.push(...own.notes);
  if (chosenModel === undefined) notes.push(...defaultModelNotes(scope, name, !session && !side));

  const switchTo = (text: string): ChatModel => {
    const next = namesDefault(text) ? home : { text };
    const elsewhere = openModel(scope, agent, next, { sender: options.sender });
    // The credential and the hooks that were given are those of the first model's provider.
    const { provider, ref } = elsewhere.served.context.model;
    const opened =
      provider === served.context.model.provider ? openModel(scope, agent, next, options) : elsewhere;
    const isChosen = ref !== openModel(scope, agent, home).served.context.model.ref;

    return { ...opened, isChosen, levelNote: levelNotes(opened.served) };
  };

  const isChosen = name !== home && options.model === undefined;
  return {
    scope,
    served,
    stored,
    session,
    notes,
    isChosen,
    levelNote: levelNotes(served),
    switchTo,
    primary: options.model,
    side,
  };
}
