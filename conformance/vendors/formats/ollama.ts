import { replayedInChat } from "../replayed.js";
import { lastUserText, textResponse, type WireFormat } from "../wire-format.js";

export const ollama: WireFormat = {
  name: "ollama",
  endpoint: /\/api\/chat$/,
  promptOf: (body) => lastUserText(body, ["messages"]),
  replayedIn: (body) => replayedInChat(body, ["thinking"]),
  respond({ chunks, reasoning, tool }, { body }) {
    const head = { model: body.model, created_at: "2026-01-01T00:00:00Z" };
    const end = { done: true, done_reason: "stop", prompt_eval_count: 1, eval_count: 1 };
    const thought = reasoning ? { thinking: reasoning } : {};
    const call = tool && { tool_calls: [{ function: { name: tool.name, arguments: tool.args } }] };
    const message = { role: "assistant", content: "" };
    if (body.stream === false) {
      return Response.json({
        ...head,
        message: { ...message, content: chunks.join(""), ...thought, ...call },
        ...end,
      });
    }
    const lines = [
      ...[thought, ...chunks.map((content) => ({ content })), { ...call }].map((delta) => ({
        ...head,
        message: { ...message, ...delta },
        done: false,
      })),
      { ...head, message, ...end },
    ];
    return textResponse("application/x-ndjson", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  },
  respondWithError: (status, error) => Response.json({ error }, { status }),
};
