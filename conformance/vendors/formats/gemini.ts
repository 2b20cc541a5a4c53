import { listAt, type JsonObject } from "../../../src/json.js";
import { thoughtSignatureOf } from "../../../src/refusals/history.js";
import { sign, signedReasoning } from "../../../src/refusals/signature.js";
import { eventStream, lastUserText, type WireFormat } from "../wire-format.js";

function candidate(parts: JsonObject[], isLast: boolean): JsonObject {
  return {
    candidates: [{ index: 0, content: { role: "model", parts }, ...(isLast && { finishReason: "STOP" }) }],
    usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
  };
}

export const gemini: WireFormat = {
  name: "gemini",
  endpoint: /:(?:streamG|g)enerateContent$/,
  promptOf: (body) => lastUserText(body, ["contents"], "parts"),
  replayedIn: (body) =>
    listAt(body, ["contents"])
      .flatMap((content) => listAt(content, ["parts"]))
      .map((part) => signedReasoning("gemini", thoughtSignatureOf(part))),
  respond({ chunks, reasoning, tool }, { url }) {
    const parts = [
      ...(reasoning ? [{ text: reasoning, thought: true }] : []),
      ...chunks.map((text) => ({ text })),
      ...(tool ? [{ functionCall: tool, thoughtSignature: sign("gemini", reasoning ?? "") }] : []),
    ];
    if (!url.includes(":streamGenerateContent")) return Response.json(candidate(parts, true));
    return eventStream(parts.map((part, index) => candidate([part], index === parts.length - 1)));
  },
};
