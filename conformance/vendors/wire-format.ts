import { isObject, listAt, stringAt, type JsonObject, type Path } from "../../src/json.js";

/** A scripted answer, in the terms that every format can express. */
export interface Completion {
  /** Unique within a scenario: clients drop a repeated id. */
  id: string;
  chunks: string[];
  reasoning?: string;
  tool?: { name: string; args: JsonObject };
}

export interface WireFormat {
  name: string;
  /** Matches on the path alone, because proxies and custom providers serve it from any host. */
  endpoint: RegExp;
  /** The last thing that the user said. */
  promptOf(body: JsonObject): string;
  /** For each place where the history can hold earlier reasoning, the reasoning that the model can read there. */
  replayedIn?(body: JsonObject): (string | undefined)[];
  /** The id of the completion that the request goes on from, where the vendor keeps the history. */
  continues?(body: JsonObject): string | undefined;
  respond(completion: Completion, request: { url: string; body: JsonObject }): Response;
  /** For a vendor whose SDK reads errors in a shape of its own. */
  respondWithError?(status: number, message: string): Response;
}

export function textResponse(contentType: string, text: string): Response {
  return new Response(text, { headers: { "content-type": contentType } });
}

/** Server-sent events. One with a `type` is sent under that name. */
export function eventStream(events: (JsonObject | "[DONE]")[]): Response {
  const frames = events.map((event) => {
    const name = stringAt(event, ["type"]);
    return `${name ? `event: ${name}\n` : ""}data: ${isObject(event) ? JSON.stringify(event) : event}\n\n`;
  });
  return textResponse("text/event-stream", frames.join(""));
}

/** The text of the last user message, where content is a string or a list of parts with `text`. */
export function lastUserText(body: JsonObject, messages: Path, contentKey = "content"): string {
  const message = listAt(body, messages).findLast((item) => stringAt(item, ["role"]) === "user");
  return (
    stringAt(message, [contentKey]) ??
    listAt(message, [contentKey])
      .flatMap((part) => stringAt(part, ["text"]) ?? [])
      .join("\n")
  );
}
