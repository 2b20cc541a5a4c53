import { isObject, stringAt, type JsonObject } from "../../../src/json.js";
import type { WireFormat } from "../../vendors/wire-format.js";
import { WIRE_FORMATS } from "../../vendors/wire-formats.js";

/** The format of a model call. Nothing for any other request. */
export function formatOf(request: Request): WireFormat | undefined {
  if (request.method !== "POST") return undefined;
  return WIRE_FORMATS.find(({ endpoint }) => endpoint.test(new URL(request.url).pathname));
}

/** The messages with the user's role that end a model call, last first. OpenClaw adds some of its own. */
export async function userMessagesIn(request: Request): Promise<string[] | undefined> {
  const format = formatOf(request);
  const body: unknown = format && (await request.json().catch(() => undefined));
  if (!format || !isObject(body)) return undefined;

  const conversation = conversationOf(body);
  const texts: string[] = [];
  do {
    texts.push(format.promptOf(body));
    conversation.splice(conversation.findLastIndex(isFromUser));
  } while (isFromUser(conversation.at(-1)));
  return texts;
}

function isFromUser(message: unknown): boolean {
  return stringAt(message, ["role"]) === "user";
}

/** The messages are one of the body's lists, and which one depends on the format. */
function conversationOf(body: JsonObject): unknown[] {
  const lists = Object.values(body).filter((value) => Array.isArray(value));
  return lists.find((list) => list.some(isFromUser)) ?? [];
}
