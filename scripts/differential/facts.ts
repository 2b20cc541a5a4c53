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
  const text = replies.join("\n");
  const options = /^Options: (.*)\.$/m.exec(text)?.[1]?.split(", ");

  return withoutUndefined({
    level: /Current thinking level: (\w+)/.exec(text)?.[1],
    menu: options
      ?.filter((option) => option !== "default")
      .sort()
      .join(" "),
    stored: session.thinkingLevel,
    url: request?.url,
    model: request?.body.model,
    fields: request && thinkingFieldsOf(request.body),
  });
}
