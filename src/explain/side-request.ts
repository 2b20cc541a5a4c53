import { closestTo, didYouMean } from "../config/suggest.js";
import { InputError } from "../errors.js";
import { chooseAgent } from "../models/choose.js";
import type { Scope } from "../releases/scope.js";
import { takesHook } from "../resolver/side-turns/hook.js";
import type { SideRequest } from "../resolver/side-turns/side-turn.js";
import { withOverride } from "../spec/settings.js";
import { SIDE_KINDS, type SideKind } from "../spec/side-kinds.js";
import { checkedValue } from "./stored.js";

export interface SideOptions {
  /** Explains one turn of this kind. The messages, `model` and `stored` then describe the calling session. */
  as?: "chat" | SideKind;
  /**
   * What that turn is given: the arguments of `sessions_spawn`, a job's `model` and `thinking`, a heartbeat's `prompt`,
   * or a hook's `path` and the fields of its payload.
   */
  with?: Record<string, string>;
}

const KEYS: Record<Exclude<SideKind, "hook">, string[]> = {
  subagent: ["agentId", "model", "thinking", "fastMode"],
  cron: ["model", "thinking"],
  heartbeat: ["prompt"],
  compaction: [],
};

function assertKeys(kind: keyof typeof KEYS, given: Record<string, string>): void {
  const keys = KEYS[kind];
  const wrong = Object.keys(given).find((key) => !keys.includes(key));
  if (wrong === undefined) return;

  const fix = keys.length > 0 ? `It takes ${keys.join(", ")}.` : "Leave it out.";
  throw new InputError(`A ${kind} turn is given no "${wrong}".${didYouMean(closestTo(wrong, keys))} ${fix}`);
}

function hookRequest({ index }: Scope, { path, ...payload }: Record<string, string>): SideRequest {
  if (path === undefined || takesHook(index.config, path, payload)) return { kind: "hook", path, payload };

  throw new InputError(`No mapping runs an agent for /hooks/${path}. Run thinkcheck resolve to list them.`);
}

/** The side turn that the options ask about, checked. Undefined for a chat. */
export function sideRequestOf(scope: Scope, options: SideOptions): SideRequest | undefined {
  const { as: kind = "chat", with: given = {} } = options;
  if (kind === "chat") {
    if (Object.keys(given).length === 0) return undefined;
    throw new InputError("--with is for the turn of --as. Add one, or leave it out.");
  }
  if (!SIDE_KINDS.includes(kind)) {
    throw new InputError(`There is no kind of turn "${kind}". Use one of chat, ${SIDE_KINDS.join(", ")}.`);
  }
  if (kind !== "hook") assertKeys(kind, given);

  const { agentId, model, thinking, prompt } = given;
  if (thinking !== undefined) checkedValue("thinking", "thinking", thinking, scope.spec);
  const fast =
    given.fastMode === undefined ? undefined : checkedValue("fast", "fastMode", given.fastMode, scope.spec);
  const { fastMode } = withOverride({}, "fast", fast);
  if (agentId !== undefined) chooseAgent(scope.index, agentId);

  switch (kind) {
    case "subagent":
      return { kind, agentId, model, thinking, fastMode };
    case "cron":
      return { kind, model, thinking };
    case "hook":
      return hookRequest(scope, given);
    case "heartbeat":
      return { kind, prompt };
    case "compaction":
      return { kind };
  }
}
