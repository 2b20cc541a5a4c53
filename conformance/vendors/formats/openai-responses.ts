import { stringAt, valueAt, type JsonObject } from "../../../src/json.js";
import { reasoningItemsOf } from "../../../src/refusals/history.js";
import { sign, signedReasoning } from "../../../src/refusals/signature.js";
import { eventStream, lastUserText, type Completion, type WireFormat } from "../wire-format.js";

interface Item {
  whole: JsonObject & { id: string };
  /** The fields that are empty when the item is added, to be filled by its events. */
  empty: JsonObject;
  events: JsonObject[];
}

function reasoningItem(id: string, text: string): Item {
  const part = { type: "summary_text", text };
  const events = [
    { type: "response.reasoning_summary_part.added", part: { ...part, text: "" } },
    { type: "response.reasoning_summary_text.delta", delta: text },
    { type: "response.reasoning_summary_text.done", text },
    { type: "response.reasoning_summary_part.done", part },
  ];
  return {
    whole: { type: "reasoning", id: `rs_${id}`, summary: [part], encrypted_content: sign("openai", text) },
    empty: { summary: [], encrypted_content: null },
    events: events.map((event) => ({ ...event, summary_index: 0 })),
  };
}

function messageItem(id: string, chunks: string[]): Item {
  const part = { type: "output_text", text: chunks.join(""), annotations: [] };
  const events = [
    { type: "response.content_part.added", part: { ...part, text: "" } },
    ...chunks.map((delta) => ({ type: "response.output_text.delta", delta })),
    { type: "response.output_text.done", text: part.text },
    { type: "response.content_part.done", part },
  ];
  return {
    whole: { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content: [part] },
    empty: { content: [], status: "in_progress" },
    events: events.map((event) => ({ ...event, content_index: 0 })),
  };
}

function callItem(id: string, { name, args }: NonNullable<Completion["tool"]>): Item {
  const json = JSON.stringify(args);
  return {
    whole: {
      type: "function_call",
      id: `fc_${id}`,
      call_id: `call_${id}`,
      name,
      arguments: json,
      status: "completed",
    },
    empty: { arguments: "", status: "in_progress" },
    events: [
      { type: "response.function_call_arguments.delta", delta: json },
      { type: "response.function_call_arguments.done", arguments: json },
    ],
  };
}

/** An item comes back in its encrypted form, or by the id under which the vendor has stored it. */
function replayedItem(item: unknown, { store }: JsonObject): string | undefined {
  const isStored = store !== false && valueAt(item, ["id"]) !== undefined;

  return (
    signedReasoning("openai", valueAt(item, ["encrypted_content"])) ??
    (isStored ? stringAt(item, ["summary", 0, "text"]) : undefined)
  );
}

/** The Responses API, on OpenAI's platform and on the Codex backend. */
export const openaiResponses: WireFormat = {
  name: "openai-responses",
  endpoint: /\/responses$/,
  promptOf: (body) => (typeof body.input === "string" ? body.input : lastUserText(body, ["input"])),
  replayedIn: (body) => reasoningItemsOf(body).map((item) => replayedItem(item, body)),
  continues: (body) => stringAt(body, ["previous_response_id"])?.replace(/^resp_/, ""),
  respond({ id, chunks, reasoning, tool }, { body }) {
    const items = [
      ...(reasoning ? [reasoningItem(id, reasoning)] : []),
      ...(chunks.length > 0 ? [messageItem(id, chunks)] : []),
      ...(tool ? [callItem(id, tool)] : []),
    ];
    const response = {
      id: `resp_${id}`,
      object: "response",
      created_at: 1,
      model: body.model,
      status: "completed",
      output: items.map(({ whole }) => whole),
      usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 },
    };
    if (!body.stream) return Response.json(response);
    return eventStream([
      { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
      ...items.flatMap(({ whole, empty, events }, output_index) => [
        { type: "response.output_item.added", output_index, item: { ...whole, ...empty } },
        ...events.map((event) => ({ ...event, output_index, item_id: whole.id })),
        { type: "response.output_item.done", output_index, item: whole },
      ]),
      { type: "response.completed", response },
    ]);
  },
};
