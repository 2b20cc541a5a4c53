import { lastUserText, type WireFormat } from "../wire-format.js";

/** Converse without streaming. The streaming form is binary and its SDK speaks HTTP/2, which is not intercepted. */
export const bedrockConverse: WireFormat = {
  name: "bedrock-converse",
  endpoint: /\/model\/[^/]+\/converse$/,
  promptOf: (body) => lastUserText(body, ["messages"]),
  respond({ id, chunks, reasoning, tool }) {
    const content = [
      ...(reasoning ? [{ reasoningContent: { reasoningText: { text: reasoning, signature: "c2ln" } } }] : []),
      ...chunks.map((text) => ({ text })),
      ...(tool ? [{ toolUse: { toolUseId: `tooluse_${id}`, name: tool.name, input: tool.args } }] : []),
    ];
    return Response.json({
      output: { message: { role: "assistant", content } },
      stopReason: tool ? "tool_use" : "end_turn",
      usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 },
      metrics: { latencyMs: 1 },
    });
  },
};
