import type { JsonObject } from "../../src/json.js";
import type { Turn } from "../../src/resolver/turn.js";
import { wordsOf } from "../comparison/matcher.js";
import type { Observation } from "../protocol/observation.js";
import { sentFieldsOf } from "../vendors/sent-fields.js";

/** A resolved turn as the harness would have seen it, without the model's own answer. */
export function observationOf({ replies, session, prompt, request }: Turn): Observation {
  const requests = request ? [{ url: request.url, format: request.format, body: request.body }] : [];
  return { replies: replies.map(({ text }) => text), previews: [], session, prompt, requests };
}

/** What two implementations must agree on, by field. Spacing and the wording of replies may differ. */
export function comparableFields({ session, prompt, requests: [request] }: Observation): JsonObject {
  const under = (root: string, fields: object): [string, unknown][] =>
    Object.entries(fields).map(([key, value]) => [`${root}.${key}`, value]);
  return Object.fromEntries(
    [
      ...under("session", session),
      ["prompt", prompt === null ? undefined : wordsOf(prompt).join(" ")],
      ["format", request?.format],
      ...under("body", request ? { model: request.body.model, ...sentFieldsOf(request.body) } : {}),
    ].filter(([, value]) => value !== undefined),
  );
}
