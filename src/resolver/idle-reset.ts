import { valueAt } from "../json.js";
import type { Overrides } from "../spec/settings.js";
import type { Context } from "./context.js";

/** The overrides that a session has left after lying idle. */
export function afterIdle({ config, spec }: Context, session: Overrides, idleSeconds: number): Overrides {
  const minutes = valueAt(config, ["session", "reset", "idleMinutes"]);
  const hasExpired = typeof minutes === "number" && idleSeconds > minutes * 60;
  return hasExpired && spec.has("session.idle-clears") ? {} : session;
}
