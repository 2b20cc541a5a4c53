import { randomUUID } from "node:crypto";
import { stringAt, type JsonObject } from "../../../../src/json.js";
import type { SessionRef } from "./contract.js";
import { state } from "./host.js";

function storeSetting(): string | undefined {
  return stringAt(state.api?.runtime.config.current(), ["session", "store"]);
}

export async function readSession({ agentId, sessionKey }: SessionRef): Promise<JsonObject> {
  const sdk = await import("openclaw/plugin-sdk/session-store-runtime");
  const storePath = sdk.resolveStorePath(storeSetting(), { agentId });
  const entry = sdk.getSessionEntry
    ? sdk.getSessionEntry({ storePath, sessionKey })
    : sdk.loadSessionStore(storePath)[sessionKey];
  return entry ?? {};
}

/** Writes fields straight to the store, so a level is kept whether or not the model offers it. */
export async function writeSession(session: SessionRef, fields: JsonObject): Promise<void> {
  const sdk = await import("openclaw/plugin-sdk/session-store-runtime");
  const { agentId, sessionKey } = session;
  const storePath = sdk.resolveStorePath(storeSetting(), { agentId });
  const now = Date.now();
  const fresh = { sessionId: randomUUID(), updatedAt: now, sessionStartedAt: now, lastInteractionAt: now };
  const entry = { ...fresh, ...(await readSession(session)), ...fields };
  if (sdk.upsertSessionEntry) await sdk.upsertSessionEntry({ storePath, sessionKey, entry });
  else await sdk.updateSessionStore(storePath, (store) => Object.assign(store, { [sessionKey]: entry }));
}

/** Removes the main agent's sessions that have this mark in their keys, from a store that is one JSON file. */
export async function forgetSessions(mark: string): Promise<void> {
  const sdk = await import("openclaw/plugin-sdk/session-store-runtime");
  await sdk.updateSessionStore(sdk.resolveStorePath(storeSetting(), { agentId: "main" }), (store) => {
    for (const key of Object.keys(store)) if (key.includes(mark)) delete store[key];
  });
}
