import { isObject, valueAt, type JsonObject } from "../../../src/json.js";
import type { WireFormatName } from "../../../src/providers/provider.js";
import type { ProviderRequest } from "../../../src/providers/request.js";
import type { ModelAnswer } from "./read-answer.js";

/** What the user said, or what a model answered. A tool call has its result with it. */
export type Entry = { said: string } | { answer: ModelAnswer; model: string; result?: string };

/** Google's stand-in for the signature of a call that another model made. */
const UNSIGNED = "skip_thought_signature_validator";

interface Writer {
  /** Where the request keeps its messages. */
  key: string;
  said(text: string): JsonObject;
  answered(answer: ModelAnswer, id: string, result: string): JsonObject[];
}

/** The items that are there. */
const some = (...items: (JsonObject | "" | undefined)[]): JsonObject[] => items.filter(isObject);

const chatSaid = (content: string): JsonObject => ({ role: "user", content });

const WRITERS: Record<WireFormatName, Writer | undefined> = {
  "anthropic-messages": {
    key: "messages",
    said: chatSaid,
    answered({ text, reasoning, signature, tool }, id, result) {
      const content = some(
        signature && { type: "thinking", thinking: reasoning, signature },
        text && { type: "text", text },
        tool && { type: "tool_use", id, name: tool.name, input: tool.args },
      );
      const block = { type: "tool_result", tool_use_id: id, content: result };
      return some({ role: "assistant", content }, tool && { role: "user", content: [block] });
    },
  },
  "bedrock-converse": {
    key: "messages",
    said: (text) => ({ role: "user", content: [{ text }] }),
    answered({ text, reasoning, signature, tool }, toolUseId, result) {
      const content = some(
        signature && { reasoningContent: { reasoningText: { text: reasoning, signature } } },
        text && { text },
        tool && { toolUse: { toolUseId, name: tool.name, input: tool.args } },
      );
      const toolResult = { toolUseId, content: [{ text: result }] };
      return some({ role: "assistant", content }, tool && { role: "user", content: [{ toolResult }] });
    },
  },
  "openai-responses": {
    key: "input",
    said: chatSaid,
    answered: ({ text, signature, tool }, call_id, result) =>
      some(
        signature && { type: "reasoning", summary: [], encrypted_content: signature },
        text && { role: "assistant", content: text },
        tool && { type: "function_call", call_id, name: tool.name, arguments: JSON.stringify(tool.args) },
        tool && { type: "function_call_output", call_id, output: result },
      ),
  },
  "chat-completions": {
    key: "messages",
    said: chatSaid,
    answered({ text, reasoning, tool }, id, result) {
      const call = tool && { name: tool.name, arguments: JSON.stringify(tool.args) };
      const tool_calls = call && [{ id, type: "function", function: call }];
      return some(
        { role: "assistant", content: text, reasoning_content: reasoning, tool_calls },
        tool && { role: "tool", tool_call_id: id, content: result },
      );
    },
  },
  ollama: {
    key: "messages",
    said: chatSaid,
    answered({ text, reasoning, tool }, _id, result) {
      const tool_calls = tool && [{ function: { name: tool.name, arguments: tool.args } }];
      return some(
        { role: "assistant", content: text, thinking: reasoning, tool_calls },
        tool && { role: "tool", content: result },
      );
    },
  },
  gemini: {
    key: "contents",
    said: (text) => ({ role: "user", parts: [{ text }] }),
    answered({ text, signature, tool }, _id, result) {
      const parts = some(
        text && { text },
        tool && { functionCall: tool, thoughtSignature: signature ?? UNSIGNED },
      );
      const functionResponse = tool && { name: tool.name, response: { output: result } };
      return some({ role: "model", parts }, tool && { role: "user", parts: [{ functionResponse }] });
    },
  },
  // The program keeps its own history.
  "claude-cli": undefined,
};

/** A request's body with the whole conversation in it. Reasoning goes back only to the model that it came from, while that thinks. */
export function withHistory({ format, body }: ProviderRequest, history: Entry[], model: string): JsonObject {
  const writer = WRITERS[format];
  if (!writer) return body;

  const thinks = valueAt(body, ["thinking", "type"]) !== "disabled";
  const messages = history.flatMap((entry, index) => {
    if ("said" in entry) return [writer.said(entry.said)];

    const { text, tool } = entry.answer;
    return writer.answered(
      thinks && entry.model === model ? entry.answer : { text, tool, reasoning: "" },
      `call_${index}`,
      entry.result ?? "",
    );
  });

  return { ...body, [writer.key]: messages };
}
