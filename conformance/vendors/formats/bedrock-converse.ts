import { sign } from "../../../src/refusals/signature.js";
import { replayedByClaude } from "../replayed.js";
import { lastUserText, type WireFormat } from "../wire-format.js";

/** The SDK takes the class of an error from a header, not from the status. */
const ERROR_TYPES: Record<number, string> = {
  403: "AccessDeniedException",
  404: "ResourceNotFoundException",
  408: "ModelTimeoutException",
  424: "ModelErrorException",
  429: "ThrottlingException",
  503: "ServiceUnavailableException",
};

/** Converse without streaming. The streaming form is binary and its SDK speaks HTTP/2, which is not intercepted. */
export const bedrockConverse: WireFormat = {
  name: "bedrock-converse",
  endpoint: /\/model\/[^/]+\/converse$/,
  promptOf: (body) => lastUserText(body, ["messages"]),
  replayedIn: replayedByClaude,
  respond({ id, chunks, reasoning, tool }) {
    const content = [
      ...(reasoning
        ? [{ reasoningContent: { reasoningText: { text: reasoning, signature: sign("claude", reasoning) } } }]
        : []),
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
  respondWithError(status, message) {
    const type = ERROR_TYPES[status] ?? (status < 500 ? "ValidationException" : "InternalServerException");
    return Response.json({ message }, { status, headers: { "x-amzn-errortype": type } });
  },
};
