// An `exec:` adapter that does what each message names, for testing how the harness copes.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [version = "1", timeout = "60", pidFile] = process.argv.slice(2);
const never = new Promise(() => {});
let endpoint;
let earlierEndpoint;

function flood() {
  process.stdout.write("x".repeat(2 ** 20), flood);
  return never;
}

function post(base) {
  const body = JSON.stringify({ input: "hi" });
  return fetch(`${base}https://api.openai.com/v1/responses?a=1`, { method: "POST", body });
}

const ACTS = {
  crash: () => process.exit(7),
  hang: () => never,
  flood,
  chatter: (text = "Loading…") => console.log(text) ?? never,
  "wrong id": () => console.log('{"id":999,"result":{}}') ?? never,
  "wrong type": () => ({ result: { replies: "hi" } }),
  "wrong key": () => ({ result: { reply: ["hi"] } }),
  error: () => ({ error: "no such feature" }),
  environment: () => ({ result: { replies: Object.keys(process.env) } }),
  dump: () => console.error(JSON.stringify(process.env)) ?? ACTS.chatter(process.env.MY_API_KEY),
  request: async () => ({ result: { replies: [String((await post(endpoint)).status)] } }),
  late: async () => ({ result: { replies: [String((await post(earlierEndpoint)).status)] } }),
  pid: () => ({ result: { replies: [String(process.pid)] } }),
};

if (pidFile) {
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"], { stdio: "ignore" });
  writeFileSync(pidFile, JSON.stringify([process.pid, child.pid]));
  // So that it does not end by itself when stdin closes.
  setTimeout(() => {}, 60_000);
}

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, type, ...request } = JSON.parse(line);
  let outcome = { result: {} };
  if (type === "start") {
    const capabilities = { features: ["directives", "session", "replies", "requests"] };
    outcome.result = { version: Number(version), capabilities, timeoutSeconds: Number(timeout) };
  } else if (type === "open") {
    [earlierEndpoint, endpoint] = [endpoint, request.endpoint];
  } else {
    console.error(`acting on ${request.step.send}`);
    outcome = await (ACTS[request.step.send] ?? ACTS.hang)();
  }
  console.log(JSON.stringify({ id, ...outcome }));
});
