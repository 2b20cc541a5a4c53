import type { Path } from "../../json.js";
import type { RuleId } from "../../spec/rules.js";
import { perSetting, type Overrides, type Setting } from "../../spec/settings.js";
import type { SideKind } from "../../spec/side-kinds.js";
import { createContext, type Context } from "../context.js";
import type { Layer } from "../layers.js";
import { resolveTurn, type Turn } from "../turn.js";
import { planCompaction } from "./compaction.js";
import { planCron, type Job } from "./cron.js";
import { planHeartbeat } from "./heartbeat.js";
import { planHook, type HookRequest } from "./hook.js";
import type { Caller, Candidates, Plan, SideContext } from "./plan.js";
import { planSpawned, planSubagent, type Spawn, type Spawned } from "./subagent.js";

/** A turn that no chat message starts, with what it is given. */
export type SideRequest =
  | ({ kind: "subagent"; spawned?: Spawned } & Spawn)
  | ({ kind: "cron" } & Job)
  | ({ kind: "hook" } & HookRequest)
  | { kind: "heartbeat"; prompt?: string }
  | { kind: "compaction" };

/** A side turn, put so that it can be resolved as a message is. */
export interface SideTurn extends Pick<Plan, "agent"> {
  kind: SideKind;
  /** The layer that names its model. */
  model: Layer & { value: string };
  session: Overrides;
  message: string;
  /** Where the config would have the message. */
  messagePath?: Path;
  /** Gives a context of its agent and model the layers that only this kind of turn has. */
  enter(context: Context): SideContext;
}

/** The rules by which a run names its own model. It fails if the list of allowed models lacks that one. */
export const CHOSEN_MODEL_RULES: RuleId[] = [
  "subagent.explicit-model",
  "cron.model",
  "hook.payload",
  "hook.mapping",
];

/** The text of a turn in which no directive is read. */
const TASK = "(the task)";

function planFor(caller: Caller, request: SideRequest): Plan {
  switch (request.kind) {
    case "subagent":
      return request.spawned ? planSpawned(caller.context, request.spawned) : planSubagent(caller, request);
    case "cron":
      return planCron(caller.context, request);
    case "hook":
      return planHook(caller.context, request);
    case "heartbeat":
      return planHeartbeat(caller, request.prompt);
    case "compaction":
      return planCompaction(caller);
  }
}

export function planSideTurn(caller: Caller, request: SideRequest): SideTurn {
  const { agent, models, layers, chat = { session: {}, message: TASK } } = planFor(caller, request);
  const inForce = (candidates: Candidates = []): Layer[] =>
    candidates
      .filter((layer) => typeof layer === "object")
      .filter(({ rule }) => caller.context.spec.has(rule));

  const model = inForce(models).find((layer): layer is SideTurn["model"] => layer.value !== undefined);
  if (!model) throw new TypeError(`A ${request.kind} turn has no model`);

  return {
    kind: request.kind,
    agent,
    model,
    ...chat,
    enter(context) {
      const own = layers(context);
      const layersOf = (setting: Setting): Layer[] => [
        ...inForce(own[setting]),
        ...context.defaults[setting],
      ];

      return { ...context, defaults: perSetting(layersOf), side: { kind: request.kind, model } };
    },
  };
}

/** The model, settings and first request of a side turn by the rules. */
export function resolveSideTurn(caller: Caller, request: SideRequest): { context: Context; turn: Turn } {
  const side = planSideTurn(caller, request);
  const { spec, index, sender, agent, model } = caller.context;

  // The caller's own context has its kind of credential and its plugin's hooks.
  const context = side.enter(
    side.agent === agent && side.model.value === model.ref
      ? caller.context
      : createContext({ spec, config: index, sender, agent: side.agent.id, model: side.model.value }),
  );
  return { context, turn: resolveTurn(context, side.session, side.message) };
}
