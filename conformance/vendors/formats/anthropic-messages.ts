import type { JsonObject } from "../../../src/json.js";
import { sign } from "../../../src/refusals/signature.js";
import { replayedByClaude } from "../replayed.js";
import { eventStream, lastUserText, type Completion, type WireFormat } from "../wire-format.js";

interface Block {
  whole: JsonObject;
  /** The fields that are empty when the block starts, to be filled by its deltas. */
  empty: JsonObject;
  deltas: JsonObject[];
}

function blocksOf({ id, chunks, reasoning, tool }: Completion): Block[] {
  const blocks: Block[] = [];
  if (reasoning) {
    const signature = sign("claude", reasoning);
    blocks.push({
      whole: { type: "thinking", thinking: reasoning, signature },
      empty: { thinking: "", signature: "" },
      deltas: [
        { type: "thinking_delta", thinking: reasoning },
        { type: "signature_delta", signature },
      ],
    });
  }
  if (chunks.length > 0) {
    blocks.push({
      whole: { type: "text", text: chunks.join("") },
      empty: { text: "" },
      deltas: chunks.map((text) => ({ type: "text_delta", text })),
    });
  }
  if (tool) {
    blocks.push({
      whole: { type: "tool_use", id: `toolu_${id}`, name: tool.name, input: tool.args },
      empty: { input: {} },
      deltas: [{ type: "input_json_delta", partial_json: JSON.stringify(tool.args) }],
    });
  }
  return blocks;
}

export const anthropicMessages: WireFormat = {
  name: "anthropic-messages",
  endpoint: /\/v1\/messages$/,
  promptOf: (body) => lastUserText(body, ["messages"]),
  replayedIn: replayedByClaude,
  respond(completion, { body }) {
    const blocks = blocksOf(completion);
    const usage = { input_tokens: 1, output_tokens: 1 };
    const stop = { stop_reason: completion.tool ? "tool_use" : "end_turn", stop_sequence: null };
    const message = {
      id: `msg_${completion.id}`,
      type: "message",
      role: "assistant",
      model: body.model,
      usage,
    };
    if (!body.stream)
      return Response.json({ ...message, ...stop, content: blocks.map(({ whole }) => whole) });
    return eventStream([
      { type: "message_start", message: { ...message, content: [], stop_reason: null, stop_sequence: null } },
      ...blocks.flatMap(({ whole, empty, deltas }, index) => [
        { type: "content_block_start", index, content_block: { ...whole, ...empty } },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: stop, usage },
      { type: "message_stop" },
    ]);
  },
};
