import { readCronJob } from "../models/cron-jobs.js";
import type { StoredSession } from "../models/sessions.js";
import type { Scope } from "../releases/scope.js";
import type { Sender } from "../resolver/context.js";
import type { SideRequest } from "../resolver/side-turns/side-turn.js";
import type { Overrides } from "../spec/settings.js";

/** `agent:ID:CHANNEL[:ACCOUNT]:KIND:PEER`, where the peer may go on with a topic or a thread. */
const CHAT_KEY = /^agent:[^:]+:([^:]+):(?:[^:]+:)??(group|channel|direct|dm):(.+)$/;
const SIDE_KEY = /^agent:[^:]+:(subagent|cron|hook):([^:]+)/;

/** Who writes in a chat's session, where its key says so. */
export function senderOf({ key }: StoredSession): Sender | undefined {
  const [, channel, kind, peer] = CHAT_KEY.exec(key) ?? [];
  if (channel === undefined) return undefined;

  return kind === "group" || kind === "channel" ? { channel, group: peer } : { channel, id: peer };
}

/** The turn that runs in a session which is no chat's, with what could not be found out about it. */
export interface OwnTurn {
  request: SideRequest;
  notes: string[];
}

function jobTurn({ loaded }: Scope, id: string, session: StoredSession, stored: Overrides): OwnTurn {
  const job = loaded && readCronJob(loaded, id);
  if (job) return { request: { kind: "cron", ...job, stored, storedModel: session.model }, notes: [] };

  return {
    request: { kind: "cron", stored, storedModel: session.model ?? session.lastModel },
    notes: [`The job ${id} is not among the stored ones, so a level of its own is not known.`],
  };
}

export function ownTurnOf(scope: Scope, session: StoredSession, stored: Overrides): OwnTurn | undefined {
  const [, kind, id = ""] = SIDE_KEY.exec(session.key) ?? [];

  if (kind === "cron") return jobTurn(scope, id, session, stored);
  if (kind === "subagent") {
    const spawned = { stored, model: session.model ?? session.lastModel };
    return { request: { kind, spawned }, notes: [] };
  }
  if (kind !== "hook") return undefined;

  return {
    request: { kind, path: id === "gmail" ? id : undefined },
    notes: ["A hook's model and level come with each request. This is a request that names neither."],
  };
}
