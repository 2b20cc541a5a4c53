import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { listAt, stringAt, valueAt, type JsonObject } from "../../../../src/json.js";
import { StepReportSchema, type StepReport } from "../../../protocol/observation.js";
import type { SessionRef } from "../bridge/contract.js";
import { Refusal, type GatewayClient } from "./client.js";
import type { GatewayLog } from "./log.js";

/** The text that `invoke` steps ask. */
export const QUESTION = "hello";
const TOOL_FAILURE = /^.*tool execution failed: (?:\w*Error: )?/;

/** A request that the gateway turns down is an observation. A lost connection is not. */
export async function orRejected(work: Promise<StepReport>): Promise<StepReport> {
  try {
    return { rejected: false, ...(await work) };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "CLOSED") throw error;
    return { rejected: true, replies: [error.message] };
  }
}

function textsOf(parts: unknown[]): string[] {
  return parts.flatMap((part) => stringAt(part, ["text"]) || []);
}

export async function chatSend(
  client: GatewayClient,
  { sessionKey }: SessionRef,
  message: string,
): Promise<StepReport> {
  const runId = randomUUID();
  let onChat = (_event: JsonObject): void => {};
  const ended = new Promise<JsonObject>((resolve) => {
    onChat = (event) => {
      if (event.runId === runId && /final|error|aborted/.test(String(event.state))) resolve(event);
    };
  });
  client.events.on("gateway:chat", onChat);
  try {
    await client.request("chat.send", { sessionKey, message, idempotencyKey: runId });
    const event = await ended;
    const error = stringAt(event, ["errorMessage"]);
    return { replies: error ? [error] : textsOf(listAt(event, ["message", "content"])) };
  } finally {
    client.events.off("gateway:chat", onChat);
  }
}

export async function patchSession(
  client: GatewayClient,
  { sessionKey }: SessionRef,
  choice: object,
): Promise<StepReport> {
  if (Object.keys(choice).length > 0) await client.request("sessions.patch", { key: sessionKey, ...choice });
  return {};
}

/** The session's row, or before it has one the list's defaults, as the Control UI does. */
export async function readPicker(
  client: GatewayClient,
  { agentId, sessionKey }: SessionRef,
): Promise<StepReport> {
  const list = await client.request("sessions.list", { agentId, search: sessionKey });
  const row = listAt(list, ["sessions"]).find((session) => valueAt(session, ["key"]) === sessionKey);
  return v.parse(StepReportSchema, { picker: row ?? list.defaults });
}

/** The request that `openclaw agent --thinking` makes. */
export async function askAgent(
  client: GatewayClient,
  session: SessionRef,
  thinking?: string,
): Promise<StepReport> {
  const answer = await client.request("agent", {
    ...session,
    message: QUESTION,
    thinking,
    idempotencyKey: randomUUID(),
  });
  return { replies: textsOf(listAt(answer, ["result", "payloads"])) };
}

export async function runLlmTask(
  client: GatewayClient,
  log: GatewayLog,
  session: SessionRef,
  thinking?: string,
): Promise<StepReport> {
  // The response says only that the tool failed. Its reason is in the log.
  const done = new AbortController();
  const logged = log.next(TOOL_FAILURE, done.signal);
  try {
    const args = { prompt: QUESTION, thinking };
    const answer = await client.request("tools.invoke", { ...session, name: "llm-task", args });
    if (answer.ok !== false) return { replies: textsOf(listAt(answer, ["output", "content"])) };
    const message = stringAt(answer, ["error", "message"]) ?? "";
    if (message !== "tool execution failed") throw new Error(`llm-task did not run: ${message}`);
    throw new Refusal((await logged).replace(TOOL_FAILURE, ""));
  } finally {
    done.abort();
  }
}
