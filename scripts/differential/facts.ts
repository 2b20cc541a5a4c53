import { readThinkReply } from "../../conformance/protocol/think-reply.js";
import { withoutUndefined, type JsonObject } from "../../src/json.js";
import { thinkingFieldsOf } from "../../src/providers/sent-fields.js";
import type { Overrides } from "../../src/spec/settings.js";
import type { Facts } from "./batch.js";

interface AnyTurn {
  replies: string[];
  session: Overrides;
  requests: { url: string; body: JsonObject }[];
}

/** The same facts from a release's turn and from an answer of `resolve`. A retry is not compared. */
export function factsOf({ replies, session, requests: [request] }: AnyTurn): Facts {
  const { level, options } = readThinkReply(replies.join("\n"));

  return withoutUndefined({
    level,
    menu: options?.sort().join(" "),
    stored: session.thinkingLevel,
    url: request?.url,
    model: request?.body.model,
    fields: request && thinkingFieldsOf(request.body),
  });
}
