import type { JsonObject } from "../../../src/json.js";
import { WIRE_FORMATS } from "../../vendors/wire-formats.js";

const TIMESTAMP = String.raw`\[\w{3} \d{4}-\d\d-\d\d \d\d:\d\d[^\]\n]*\] `;
const METADATA = String.raw`(?:Conversation info|Sender)[^\n]*\n\`\`\`json\n[^]*?\n\`\`\`\n\n`;
const SYSTEM_EVENTS = String.raw`(?:System(?: \(untrusted\))?: \[\d{4}-[^\n]*\n)+\n`;
const BEFORE = new RegExp(`^(?:${TIMESTAMP}|${METADATA}|${SYSTEM_EVENTS})+`);
const AFTER =
  /(?:\n\nRuntime: agent=[^\n]*|\nCurrent time: [^\n]*UTC|\nCurrent time: [^\n]*\nReference UTC: [^\n]*)+$/;
const CONTEXT_MARK = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>";

/** Without the user-role messages that carry only OpenClaw's runtime context. */
function withoutContext(body: JsonObject): JsonObject {
  const isContext = (item: unknown): boolean => JSON.stringify(item).includes(`:"${CONTEXT_MARK}`);
  return Object.fromEntries(
    Object.entries(body).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.filter((item) => !isContext(item)) : value,
    ]),
  );
}

/** The user's text in a model call, without what OpenClaw puts around it. Nothing for any other request. */
export async function promptIn(request: Request): Promise<string | undefined> {
  const format = WIRE_FORMATS.find(({ endpoint }) => endpoint.test(new URL(request.url).pathname));
  const body = format && ((await request.json().catch(() => undefined)) as JsonObject | undefined);
  return body && format.promptOf(withoutContext(body)).replace(BEFORE, "").replace(AFTER, "");
}
