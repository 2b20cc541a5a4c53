import { expect, test } from "vitest";
import { findPrompt } from "./find-prompt.js";
import { userMessagesIn } from "./user-messages.js";

const STAMP = "[Sat 2026-01-03 05:10 GMT-9] ";
const INFO = 'Conversation info (untrusted metadata):\n```json\n{\n  "chat_id": "first"\n}\n```';
const SENDER = 'Sender (untrusted metadata):\n```json\n{\n  "id": "first"\n}\n```';
const CONTEXT = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>\nnone\n<<<END_OPENCLAW_INTERNAL_CONTEXT>>>";

function post(path, body) {
  return new Request(`https://provider.invalid${path}`, { method: "POST", body: JSON.stringify(body) });
}

/** The prompt of a turn that follows an earlier one. */
async function promptOf(texts, whole, plain = whole) {
  const earlier = [
    { role: "user", content: whole },
    { role: "assistant", content: "ok" },
  ];
  const messages = [...earlier, ...texts.map((content) => ({ role: "user", content }))];
  const found = await userMessagesIn(post("/v1/chat/completions", { tools: [{}], messages }));
  return findPrompt(found, { whole, plain });
}

test.each([
  ["a timestamp, keeping the text's spaces", [`${STAMP}  a  b\n`], "  a  b\n"],
  ["a context message", [`${STAMP}hi`, CONTEXT], "hi"],
  ["a context message with a heading", [`${STAMP}hi`, `Context for the message above.\n\n${CONTEXT}`], "hi"],
  ["a metadata message", ["hi", `${INFO}\n\n${SENDER}`], "hi"],
  [
    "metadata and system events",
    [`${STAMP}System: [2026-01-03 05:10:00 UTC] Fast on.\n\n${INFO}\n\nhi`],
    "hi",
  ],
  ["the runtime line", [`${STAMP}hi \n\n\nRuntime: agent=main | host=vm`], "hi \n"],
  ["a heartbeat's time", ["check\nCurrent time: Saturday\nReference UTC: 2026-01-03 14:10 UTC"], "check"],
  ["a heartbeat's time on the same line", ["check Current time: Saturday / 2026-01-03 14:10 UTC"], "check"],
  ["nothing from the user's own code block", ["```json\n{}\n```"], "```json\n{}\n```"],
  ["nothing from an empty message", [""], ""],
  ["an unknown message after it", ["sort this list", "Notes: this is a direct chat."], "sort this list"],
  ["an unknown message before it", ["Notes: this is a direct chat.", "sort this list"], "sort this list"],
  ["an unknown heading and footer", ["Read this.\n<user>\n  sort  this list\n</user>"], "  sort  this list"],
  ["unknown tags that touch it", ["<user>sort this list</user>"], "sort this list"],
])("removes %s", async (_name, texts, prompt) => {
  expect(await promptOf(texts, prompt)).toBe(prompt);
});

test.each([
  [
    "a directive that was left in",
    "<user>\n/think high sort this list\n</user>",
    "/think high sort this list",
  ],
  ["half of a directive", "<user>\nhigh sort this list\n</user>", "high sort this list"],
  ["a swallowed word", "<user>\nthis list\n</user>", "this list"],
  ["a replaced text", "[no text]", "[no text]"],
])("an unknown wrapper does not hide %s", async (_name, text, prompt) => {
  expect(await promptOf([text], "/think high sort this list", "sort this list")).toBe(prompt);
});

test("a text that cannot be told from what OpenClaw added is not guessed", async () => {
  expect(await promptOf(["c29ydCB0aGlzIGxpc3Q=", "Notes: a direct chat."], "sort this list")).toBeUndefined();
  expect(await promptOf([CONTEXT], "sort this list")).toBeUndefined();
});

test("a request that is no model call has no prompt", async () => {
  expect(await userMessagesIn(post("/api/show", { model: "m" }))).toBeUndefined();
  expect(await userMessagesIn(new Request("https://provider.invalid/v1/responses"))).toBeUndefined();
});
