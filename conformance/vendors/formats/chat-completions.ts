import { replayedInChat } from "../replayed.js";
import { eventStream, lastUserText, type WireFormat } from "../wire-format.js";

/** OpenAI-compatible chat: DeepSeek, OpenRouter, Z.AI, Moonshot and custom providers. */
export const chatCompletions: WireFormat = {
  name: "chat-completions",
  endpoint: /\/chat\/completions$/,
  promptOf: (body) => lastUserText(body, ["messages"]),
  replayedIn: (body) => replayedInChat(body, ["reasoning_content", "reasoning"]),
  respond({ id, chunks, reasoning, tool }, { body }) {
    const head = { id: `chatcmpl-${id}`, created: 1, model: body.model, system_fingerprint: "fp_mock" };
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    const finish_reason = tool ? "tool_calls" : "stop";
    const thought = reasoning ? { reasoning_content: reasoning } : {};
    const call = tool && {
      tool_calls: [
        {
          index: 0,
          id: `call_${id}`,
          type: "function",
          function: { name: tool.name, arguments: JSON.stringify(tool.args) },
        },
      ],
    };
    if (!body.stream) {
      const message = { role: "assistant", content: chunks.join(""), ...thought, ...call };
      return Response.json({
        ...head,
        object: "chat.completion",
        choices: [{ index: 0, message, finish_reason }],
        usage,
      });
    }
    const chunk = { ...head, object: "chat.completion.chunk" };
    const deltas = [
      { role: "assistant", ...thought },
      ...chunks.map((content) => ({ content })),
      ...(call ? [call] : []),
    ];
    return eventStream([
      ...deltas.map((delta) => ({ ...chunk, choices: [{ index: 0, delta, finish_reason: null }] })),
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
      "[DONE]",
    ]);
  },
};
