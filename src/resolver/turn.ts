import type { Reply } from "./reply.js";
import { statusReply } from "./status.js";
import { parseCommand, type Command } from "../directives/commands.js";
import { parseMessage, type Directive, type ParsedMessage } from "../directives/parse.js";
import type { ProviderRequest } from "../providers/request.js";
import { SETTINGS, withOverride, type Overrides } from "../spec/settings.js";
import { changeHistory, readChoice, switchModel } from "./commands.js";
import type { Context } from "./context.js";
import { autoCutoff, requestFor } from "./model-call.js";
import { resolveSettings, type InlineValues, type Reason, type Resolutions } from "./resolution.js";
import { refuseUnsupported, storeDirectives, type Outcome } from "./store-directives.js";

type MessageForm = "plain" | "inline" | "directive-only" | "status" | "command";

/** What one message does, and why. */
export interface Turn {
  message: string;
  form: MessageForm;
  /** The directives that were read. An unauthorised sender has none. */
  directives: Directive[];
  /** Replies that need no model. */
  replies: Reply[];
  /** Null when the model is not called. */
  prompt: string | null;
  /** The stored overrides after the turn. */
  session: Overrides;
  settings: Resolutions;
  /** The first model call. */
  request?: ProviderRequest;
  why: Reason[];
}

type Reading = Pick<Turn, "message" | "form" | "directives" | "why">;

/** For a message that chooses a model, the context is that of the chosen one: see `modelChosenBy`. */
export function resolveTurn(context: Context, session: Overrides, message: string): Turn {
  const command = parseCommand(message);

  return command
    ? resolveCommand(context, session, message, command)
    : resolveText(context, session, message);
}

function resolveCommand(context: Context, session: Overrides, message: string, command: Command): Turn {
  const reading: Reading = { message, form: "command", directives: [], why: [] };
  if (!context.authorization.granted) return ignore(context, reading, session);
  if (command.name !== "model") return withoutModel(context, reading, changeHistory(command.name, session));

  const chosen = readChoice(context, command.model);
  if ("refusal" in chosen)
    return withoutModel(context, reading, { replies: [chosen.refusal], session, why: [] });
  if (command.rest === "") return withoutModel(context, reading, switchModel(context, session));

  // A level in the same message is set first, and so is not remapped.
  const rest = resolveText(context, session, command.rest);
  const switched = switchModel(context, rest.session);
  return {
    ...rest,
    message,
    replies: rest.prompt === null ? [...rest.replies, ...switched.replies] : [],
    session: switched.session,
    why: [...switched.why, ...rest.why],
  };
}

function ignore(context: Context, reading: Reading, session: Overrides): Turn {
  const silence: Reason = { rule: "directive.unauthorized-silent", text: "the message is ignored" };

  return withoutModel(context, reading, { replies: [], session, why: [silence] });
}

function resolveText(context: Context, session: Overrides, message: string): Turn {
  const parsed = parseMessage(message, context.spec);
  const { directives } = parsed;
  const plain: Reading = { message, form: "plain", directives: [], why: [] };
  const { granted, rule } = context.authorization;

  if (directives.length > 0 && !granted) {
    plain.why.push({ rule, text: "the sender is not authorised, so directives are plain text" });
    if (!directives.some(({ text }) => message.trimStart().startsWith(text)))
      return callModel(context, plain, session, message);
    return ignore(context, plain, session);
  }
  if (granted && message.trim() === "/status") {
    const replies = [statusReply(resolveSettings(context, session), context.spec)];
    return withoutModel(context, { ...plain, form: "status" }, { replies, session, why: [] });
  }
  if (directives.length === 0) return callModel(context, plain, session, message);

  const why = explainReading(parsed);
  if (parsed.text === "") {
    const reading: Reading = { message, form: "directive-only", directives, why };
    return withoutModel(context, reading, storeDirectives(context, session, directives));
  }
  const reading: Reading = { message, form: "inline", directives, why };
  why.push({ rule: "directive.stripped", text: "the model gets the other words" });
  why.push({
    rule: "directive.inline-applies",
    text: "with other text, directives hold for this message only",
  });
  const inline: InlineValues = {};
  for (const { setting, meaning } of directives) inline[setting] = meaning?.value;
  const refusal = refuseUnsupported(context, inline.thinking, why);
  if (!refusal) return callModel(context, reading, session, parsed.text, inline);
  const refused: Reason = { setting: "thinking", rule: refusal.rule, text: "the message is refused" };
  return withoutModel(context, reading, { replies: [refusal], session, why: [refused] });
}

function explainReading({ directives, conventions }: ParsedMessage): Reason[] {
  const why: Reason[] = conventions.map((rule) => ({
    rule,
    text: "the page does not cover this way of writing it",
  }));
  for (const { setting, text, meaning } of directives) {
    if (meaning) why.push({ setting, rule: meaning.rule, text: `"${text}" means ${meaning.value}` });
  }
  return why;
}

function explainSettings(why: Reason[], settings: Resolutions): void {
  for (const setting of SETTINGS) for (const reason of settings[setting].why) why.push(reason);
}

/** The reason for each field that the level or fast mode decided. */
export function fieldReasons(request: ProviderRequest | undefined): Reason[] {
  return (["thinking", "fast"] as const).flatMap((setting) =>
    (request?.[setting] ?? []).map(({ path, value, rule }) => ({
      setting,
      rule,
      text: value === undefined ? `${path} is not sent` : `${path} = ${JSON.stringify(value)}`,
    })),
  );
}

function withoutModel(context: Context, { message, form, directives, why }: Reading, outcome: Outcome): Turn {
  const { replies, session } = outcome;
  const settings = resolveSettings(context, session);
  why.push(...outcome.why);
  explainSettings(why, settings);
  return { message, form, directives, replies, prompt: null, session, settings, why };
}

function callModel(
  context: Context,
  { message, form, directives, why }: Reading,
  before: Overrides,
  prompt: string,
  inline?: InlineValues,
): Turn {
  const settings = resolveSettings(context, before, inline);
  const request = requestFor(context, settings, prompt);
  explainSettings(why, settings);
  why.push(...fieldReasons(request));
  if (settings.thinking.value === "off")
    why.push({ setting: "thinking", rule: "think.off", text: "no thinking is asked for" });
  if (settings.fast.value !== "off" && request.fast.length === 0) {
    why.push({ setting: "fast", rule: "fast.no-effect", text: "fast mode has no effect on this route" });
  } else if (settings.fast.value === "auto") {
    const { seconds, rule } = autoCutoff(context);
    why.push({ setting: "fast", rule, text: `calls are fast for the first ${seconds} s of the run` });
  }

  let session = before;
  const { remap, winner } = settings.thinking;
  if (remap && winner.rule === "order.session") {
    const rewrites = context.storesRemap ?? context.spec.has("remap.rewrites-stored");
    if (rewrites) session = withOverride(before, "thinking", remap.to);
    const rule = rewrites ? "remap.rewrites-stored" : "remap.keeps-stored";
    why.push({ setting: "thinking", rule, text: `the session now stores ${session.thinkingLevel}` });
  }
  return { message, form, directives, replies: [], prompt, session, settings, request, why };
}
