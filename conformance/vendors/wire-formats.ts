import type { CapturedRequest } from "../protocol/observation.js";
import { anthropicMessages } from "./formats/anthropic-messages.js";
import { bedrockConverse } from "./formats/bedrock-converse.js";
import { chatCompletions } from "./formats/chat-completions.js";
import { claudeCli } from "./formats/claude-cli.js";
import { gemini } from "./formats/gemini.js";
import { ollama } from "./formats/ollama.js";
import { openaiResponses } from "./formats/openai-responses.js";
import type { WireFormat } from "./wire-format.js";

export const WIRE_FORMATS: readonly WireFormat[] = [
  anthropicMessages,
  openaiResponses,
  chatCompletions,
  gemini,
  ollama,
  bedrockConverse,
  claudeCli,
];

export function promptOf({ format, body }: CapturedRequest): string {
  return WIRE_FORMATS.find(({ name }) => name === format)?.promptOf(body) ?? "";
}
