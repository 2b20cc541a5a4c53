// A `module:` adapter that does what each message names.
import { request } from "node:https";
import { text } from "node:stream/consumers";
import type { Adapter } from "../../conformance/index.js";

const URL = "https://api.deepseek.com/chat/completions";
const body = JSON.stringify({ messages: [{ role: "user", content: "hi" }] });

const ACTS: Record<string, () => Promise<string>> = {
  fetch: async () => (await fetch(URL, { method: "POST", body })).text(),
  https: () =>
    new Promise((resolve) => request(URL, { method: "POST" }, (reply) => resolve(text(reply))).end(body)),
  throw: () => Promise.reject(new Error("not built yet")),
  exit: () => process.exit(4),
};

export default {
  release: "2026.6.10",
  capabilities: { features: ["replies", "requests"] },
  open: (setup) => async (step) => {
    console.log(`playing on ${setup.model}`);
    if ("send" in step) return { replies: [await ACTS[step.send]!()] };
  },
} satisfies Adapter;
