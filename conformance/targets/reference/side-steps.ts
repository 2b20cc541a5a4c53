import { objectAt } from "../../../src/json.js";
import { ConfigIndex } from "../../../src/models/config-index.js";
import type { Context } from "../../../src/resolver/context.js";
import type { SideRequest } from "../../../src/resolver/side-turns/side-turn.js";
import { actorOf, type Scenario, type StepOf } from "../../protocol/scenario.js";

export type SideStep = StepOf<"spawn" | "cron" | "hook" | "heartbeat">;

export function sideRequestOf(step: SideStep): SideRequest {
  if ("spawn" in step) return { kind: "subagent", ...step.spawn };
  if ("cron" in step) return { kind: "cron", ...step.cron };
  if ("hook" in step) return { kind: "hook", path: step.hook, payload: step.payload };

  return { kind: "heartbeat", prompt: step.heartbeat };
}

/** A context under the config that a target has: the scenario's model is the primary one, and each acting agent's. */
export function withPrimaryModel(context: Context, scenario: Scenario, model: string): Context {
  const acting = ["main", ...scenario.steps.map((step) => actorOf(scenario, step).agent)];
  const agents = objectAt(context.config, ["agents"]);
  const entries = Object.keys(objectAt(agents, ["entries"])).map((id) => {
    const entry = objectAt(agents, ["entries", id]);
    return [id, acting.includes(id) ? { ...entry, model } : entry] as const;
  });
  const config = {
    ...context.config,
    agents: {
      ...agents,
      defaults: { ...objectAt(agents, ["defaults"]), model },
      ...(entries.length > 0 && { entries: Object.fromEntries(entries) }),
    },
  };

  return { ...context, config, index: new ConfigIndex(config) };
}
