import { withoutUndefined, type JsonObject } from "../json.js";
import { sentFieldsOf } from "../providers/sent-fields.js";
import type { Turn } from "../resolver/turn.js";
import type { Overrides } from "../spec/settings.js";
import { wordsOf } from "./matcher.js";

/** One turn as it looks from outside an implementation. */
export interface SeenTurn {
  replies: string[];
  session: Overrides;
  /** Null when the model was not called. */
  prompt: string | null;
  /** The model was called, but the user's text could not be told from what was put around it. */
  promptNotFound?: true;
  requests: { url: string; format: string; body: JsonObject; refusal?: string }[];
}

/** A resolved turn from outside, without the model's own answer. */
export function seenTurnOf({ replies, session, prompt, request }: Turn): SeenTurn {
  return {
    replies: replies.map(({ text }) => text),
    session,
    prompt,
    requests: request ? [{ url: request.url, format: request.format, body: request.body }] : [],
  };
}

function under(root: string, fields: object): JsonObject {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${root}.${key}`, value]));
}

/** What two implementations must agree on, by field. Spacing and the wording of replies may differ. */
export function comparableFields({ session, prompt, requests: [request] }: SeenTurn): JsonObject {
  return withoutUndefined({
    ...under("session", session),
    prompt: prompt === null ? undefined : wordsOf(prompt).join(" "),
    format: request?.format,
    ...(request && under("body", { model: request.body.model, ...sentFieldsOf(request.body) })),
  });
}
