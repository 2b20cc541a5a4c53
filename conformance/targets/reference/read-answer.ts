import { createParser } from "eventsource-parser";
import type { ModelText } from "../../../src/delivery/answer.js";
import type { ToolCall } from "../../../src/delivery/tool-messages.js";
import { listAt, stringAt, valueAt, type JsonObject } from "../../../src/json.js";
import type { WireFormatName } from "../../../src/providers/provider.js";

export interface ModelAnswer extends ModelText {
  tool?: ToolCall;
  /** What vouches for the reasoning when it is sent back. */
  signature?: string;
}

/** What one event adds to the answer. A tool's arguments come as JSON text or as an object. */
interface Piece {
  text?: string;
  reasoning?: string;
  signature?: string;
  toolName?: string;
  toolArgs?: unknown;
}

const at = (value: unknown, path: string): unknown => valueAt(value, path.split("."));
const text = (value: unknown, path: string): string | undefined => stringAt(value, path.split("."));

function chatPiece(message: unknown, reasoningKey: string): Piece {
  const call = at(message, "tool_calls.0.function");
  return {
    text: text(message, "content"),
    reasoning: text(message, reasoningKey),
    toolName: text(call, "name"),
    toolArgs: at(call, "arguments"),
  };
}

const READERS: Record<WireFormatName, (event: unknown) => Piece[]> = {
  "anthropic-messages": (event) => [
    {
      text: text(event, "delta.text"),
      reasoning: text(event, "delta.thinking"),
      signature: text(event, "delta.signature"),
      toolName: text(event, "content_block.name"),
      toolArgs: at(event, "delta.partial_json"),
    },
  ],
  "openai-responses": (event) =>
    (at(event, "type") === "response.completed" ? listAt(event, ["response", "output"]) : []).map((item) => ({
      text: text(item, "content.0.text"),
      reasoning: text(item, "summary.0.text"),
      signature: text(item, "encrypted_content"),
      toolName: text(item, "name"),
      toolArgs: at(item, "arguments"),
    })),
  "chat-completions": (event) => [chatPiece(at(event, "choices.0.delta"), "reasoning_content")],
  ollama: (event) => [chatPiece(at(event, "message"), "thinking")],
  gemini: (event) =>
    listAt(event, ["candidates", 0, "content", "parts"]).map((part) => ({
      [at(part, "thought") ? "reasoning" : "text"]: text(part, "text"),
      signature: text(part, "thoughtSignature"),
      toolName: text(part, "functionCall.name"),
      toolArgs: at(part, "functionCall.args"),
    })),
  "bedrock-converse": (event) =>
    listAt(event, ["output", "message", "content"]).map((block) => ({
      text: text(block, "text"),
      reasoning: text(block, "reasoningContent.reasoningText.text"),
      signature: text(block, "reasoningContent.reasoningText.signature"),
      toolName: text(block, "toolUse.name"),
      toolArgs: at(block, "toolUse.input"),
    })),
  "claude-cli": (event) => [{ text: text(event, "result") }],
};

async function eventsOf(response: Response): Promise<unknown[]> {
  const body = await response.text();
  const lines: string[] = [];
  if (response.headers.get("content-type") === "text/event-stream") {
    createParser({ onEvent: ({ data }) => lines.push(data) }).feed(body);
  } else {
    lines.push(...body.trim().split("\n"));
  }
  return lines.filter((line) => line !== "[DONE]").map((line): unknown => JSON.parse(line));
}

/** Reads a provider's successful response to its end. */
export async function readAnswer(format: WireFormatName, response: Response): Promise<ModelAnswer> {
  const pieces = (await eventsOf(response)).flatMap(READERS[format]);
  const name = pieces.find(({ toolName }) => toolName)?.toolName;
  const args = pieces.find(({ toolArgs }) => toolArgs)?.toolArgs;
  return {
    text: pieces.map((piece) => piece.text ?? "").join(""),
    reasoning: pieces.map((piece) => piece.reasoning ?? "").join(""),
    signature: pieces.find(({ signature }) => signature)?.signature,
    tool: name
      ? { name, args: (typeof args === "string" ? JSON.parse(args) : args) as JsonObject }
      : undefined,
  };
}
