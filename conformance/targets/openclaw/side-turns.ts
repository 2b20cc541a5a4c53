import { randomBytes } from "node:crypto";
import { stringAt, type JsonObject } from "../../../src/json.js";
import type { StepReport } from "../../protocol/observation.js";
import type { StepOf } from "../../protocol/scenario.js";
import type { SessionRef } from "./bridge/contract.js";
import type { Gateway } from "./gateway/gateway.js";
import { HOOK_TOKEN } from "./gateway/hook-config.js";
import { formatOf } from "./user-messages.js";

const HOOK_ENDED = /hook agent (?:run completed|run returned|failed)/;

/** How each wire format marks the result of a tool call. A sub-agent, which is answered at once, has none. */
const TOOL_RESULT = /"(?:tool_result|function_call_output|functionResponse)"|"role":"tool"/;

/** In a tool's result, which a request quotes as a text or as an object. */
const RUN_ID = /runId[\\":\s]+([\w-]+)/;
const TOOL_ERROR = /error[\\"]+:\s*[\\"]+(.+?)[\\"]+(?:,|\\+n|\})/;

/** The text of a side turn. It has the scenario's mark, by which its requests are credited. */
export function taskOf(mark: string): string {
  return `Look up the tides for ${mark}.`;
}

/** Stands in for the caller's model, which spawns a sub-agent. Only the sub-agent's requests reach the scenario. */
export class SpawningModel {
  /** The caller's request that has the result of its call. */
  #result?: string;
  #hasCalled = false;

  constructor(
    private readonly task: string,
    private readonly spawn: StepOf<"spawn">["spawn"],
  ) {}

  /** Undefined for a request that is not the caller's. */
  async answer(request: Request): Promise<Response | undefined> {
    const format = formatOf(request);
    const text = await request.clone().text();
    if (!format || (this.#hasCalled && !TOOL_RESULT.test(text))) return undefined;

    // An announcement would be one more turn of the caller's, after the step is over.
    const args = { ...this.spawn, task: this.task, expectsCompletionMessage: false };
    const id = randomBytes(4).toString("hex");
    const completion = this.#hasCalled
      ? { id, chunks: ["ok"] }
      : { id, chunks: [], tool: { name: "sessions_spawn", args } };
    if (this.#hasCalled) this.#result ??= text.slice(text.search(TOOL_RESULT));
    this.#hasCalled = true;

    return format.respond(completion, { url: request.url, body: JSON.parse(text) as JsonObject });
  }

  /** Waits for the sub-agent, once the caller's turn is over. */
  async finish(gateway: Gateway, caller: StepReport): Promise<StepReport> {
    if (this.#result === undefined) return { ...caller, rejected: true };

    const runId = RUN_ID.exec(this.#result)?.[1];
    const error = TOOL_ERROR.exec(this.#result)?.[1];
    if (error ?? !runId) return { rejected: true, replies: [error ?? "sessions_spawn started no run"] };

    const client = await gateway.client("admin");
    await client.request("agent.wait", { runId, timeoutMs: gateway.patienceSeconds * 1000 });
    return { rejected: false };
  }
}

/** Adds an isolated job, runs it once and removes it. */
export async function runCronJob(
  gateway: Gateway,
  { agentId }: SessionRef,
  task: string,
  { stored, ...choices }: StepOf<"cron">["cron"],
): Promise<StepReport> {
  const client = await gateway.client("admin");
  const job = await client.request("cron.add", {
    name: task,
    agentId,
    schedule: { kind: "cron", expr: "0 0 29 2 *" },
    sessionTarget: "isolated",
    wakeMode: "next-heartbeat",
    payload: { kind: "agentTurn", message: task, ...choices },
    delivery: { mode: "none" },
  });
  const id = stringAt(job, ["id"]);
  if (stored) {
    await gateway.call("seedSession", {
      agentId,
      sessionKey: `agent:${agentId}:cron:${id}`,
      overrides: stored,
    });
  }

  const finished = client.nextEvent("cron", ({ jobId, action }) => jobId === id && action === "finished");
  await client.request("cron.run", { id, mode: "force" });
  const error = stringAt(await finished, ["error"]);
  await client.request("cron.remove", { id });

  return error ? { rejected: true, replies: [error] } : { rejected: false };
}

export async function callHook(
  gateway: Gateway,
  { agentId }: SessionRef,
  task: string,
  { hook, payload }: StepOf<"hook">,
): Promise<StepReport> {
  // The response says only that the run was admitted. Its end is in the log.
  const done = new AbortController();
  const ended = gateway.log.next(HOOK_ENDED, done.signal);
  try {
    const response = await fetch(`http://127.0.0.1:${gateway.site.port}/hooks/${encodeURI(hook)}`, {
      method: "POST",
      headers: { authorization: `Bearer ${HOOK_TOKEN}`, "content-type": "application/json" },
      body: JSON.stringify({ agentId, ...payload, message: task, name: task, deliver: false }),
    });
    const text = await response.text();
    if (response.status !== 200) return { rejected: true, replies: [text] };

    await ended;
    return { rejected: false };
  } finally {
    done.abort();
  }
}
