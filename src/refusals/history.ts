import { listAt, stringAt, valueAt, type JsonObject } from "../json.js";

export interface ThinkingBlock {
  text: unknown;
  signature: unknown;
}

export function withRole(messages: unknown[], role: string): unknown[] {
  return messages.filter((message) => stringAt(message, ["role"]) === role);
}

/** Claude's thinking blocks in one message, as the Messages API or Bedrock's Converse writes them. */
export function thinkingBlocksOf(message: unknown): ThinkingBlock[] {
  return listAt(message, ["content"]).flatMap((block) => {
    if (valueAt(block, ["type"]) === "thinking")
      return [{ text: valueAt(block, ["thinking"]), signature: valueAt(block, ["signature"]) }];

    const converse = valueAt(block, ["reasoningContent", "reasoningText"]);
    return converse
      ? [{ text: valueAt(converse, ["text"]), signature: valueAt(converse, ["signature"]) }]
      : [];
  });
}

/** Google's API takes either spelling of a field. */
export function thoughtSignatureOf(part: unknown): unknown {
  return valueAt(part, ["thoughtSignature"]) ?? valueAt(part, ["thought_signature"]);
}

/** The reasoning items in a request to the Responses API. */
export function reasoningItemsOf(body: JsonObject): unknown[] {
  return listAt(body, ["input"]).filter((item) => valueAt(item, ["type"]) === "reasoning");
}
