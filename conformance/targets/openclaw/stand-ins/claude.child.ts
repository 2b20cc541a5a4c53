// Takes the place of the `claude` program: reports how it was launched, and prints the mock's answer.
import { appendFileSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { listAt, stringAt } from "../../../../src/json.js";
import { CLAUDE_ROUTE } from "../bridge/contract.js";
import { POLICY_VARIABLE, type SandboxPolicy } from "../../../sandbox/contract.js";

/** OpenClaw keeps a launch open for the session's next turn, long after the scenario is over. */
const IDLE_MILLISECONDS = 1000;

const args = process.argv.slice(2);
const flags = Object.fromEntries(
  args.flatMap((arg, index) => {
    const next = args[index + 1];
    return arg.startsWith("-") ? [[arg, next === undefined || next.startsWith("-") ? true : next]] : [];
  }),
) as Record<string, string | true>;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => /THINKING|EFFORT/.test(name)));

/** OpenClaw resumes a session only if it finds the transcript that the real program keeps. */
function keepTranscript(lines: string): void {
  const folder = join(homedir(), ".claude", "projects", process.cwd().replaceAll(/[^a-z\d]/gi, "-"));
  const session = stringAt(JSON.parse(lines.slice(0, lines.indexOf("\n"))), ["session_id"]);
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, `${session}.jsonl`), lines);
}

async function answer(prompt: string): Promise<void> {
  const { port } = JSON.parse(process.env[POLICY_VARIABLE] ?? "") as SandboxPolicy;
  const body = JSON.stringify({ flags, env, prompt });
  const response = await fetch(`http://127.0.0.1:${port}${CLAUDE_ROUTE}`, { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  const lines = await response.text();
  keepTranscript(lines);
  process.stdout.write(lines);
}

async function converse(): Promise<void> {
  let idle: NodeJS.Timeout | undefined;
  for await (const line of createInterface({ input: process.stdin })) {
    clearTimeout(idle);
    const input: unknown = JSON.parse(line);
    const type = stringAt(input, ["type"]);
    if (type === "control_request") {
      const response = { subtype: "success", request_id: stringAt(input, ["request_id"]), response: {} };
      console.log(JSON.stringify({ type: "control_response", response }));
    } else if (type === "user") {
      const parts = listAt(input, ["message", "content"]).map((part) => stringAt(part, ["text"]));
      await answer(stringAt(input, ["message", "content"]) ?? parts.join("\n"));
      idle = setTimeout(() => process.exit(), IDLE_MILLISECONDS).unref();
    }
  }
}

if (args[0] === "auth") console.log(JSON.stringify({ loggedIn: true }));
else if (flags["--version"]) console.log("2.1.0 (Claude Code)");
else if (flags["--input-format"] === "stream-json") await converse();
else await answer(await text(process.stdin));
