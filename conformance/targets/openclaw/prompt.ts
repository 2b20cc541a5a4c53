import { isObject } from "../../../src/json.js";
import { WIRE_FORMATS } from "../../vendors/wire-formats.js";

const FENCE = "```";
const TIMESTAMP = String.raw`\[\w{3} \d{4}-\d\d-\d\d \d\d:\d\d[^\]\n]*\] `;
const METADATA = String.raw`(?:Conversation info|Sender)[^\n]*\n${FENCE}json\n[^]*?\n${FENCE}(?:\n\n|$)`;
const SYSTEM_EVENTS = String.raw`(?:System(?: \(untrusted\))?: \[\d{4}-[^\n]*\n)+\n`;
const BEFORE = new RegExp(`^(?:${TIMESTAMP}|${METADATA}|${SYSTEM_EVENTS})+`);
const AFTER =
  /(?:\n\nRuntime: agent=[^\n]*|\sCurrent time: [^\n]*UTC|\nCurrent time: [^\n]*\nReference UTC: [^\n]*)+$/;
const CONTEXT_MARK = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>";

/** Whether a message is all OpenClaw's own, although it has the user's role. */
function isContext(text: string): boolean {
  return text.startsWith(CONTEXT_MARK) || (text.includes(FENCE) && text.replace(BEFORE, "") === "");
}

/** The user's text in a model call, without what OpenClaw puts around it. Nothing for any other request. */
export async function promptIn(request: Request): Promise<string | undefined> {
  const format = WIRE_FORMATS.find(({ endpoint }) => endpoint.test(new URL(request.url).pathname));
  const body: unknown = format && (await request.json().catch(() => undefined));
  if (!format || !isObject(body)) return undefined;
  // The messages are one of the body's lists, and which one depends on the format.
  const lists = Object.values(body).filter((value) => Array.isArray(value));
  while (isContext(format.promptOf(body)) && lists.some((list) => list.length > 0)) {
    for (const list of lists) list.pop();
  }
  return format.promptOf(body).replace(BEFORE, "").replace(AFTER, "");
}
