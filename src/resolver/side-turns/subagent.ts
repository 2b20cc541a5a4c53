import { valueAt } from "../../json.js";
import { DEFAULTS, type Agent } from "../../models/agents.js";
import type { RuleId } from "../../spec/rules.js";
import type { Overrides } from "../../spec/settings.js";
import { hasTrait } from "../../spec/traits.js";
import type { Context } from "../context.js";
import { readValue, type Layer } from "../layers.js";
import { resolveSetting } from "../resolution.js";
import {
  agentModel,
  configuredLevel,
  configuredModel,
  givenModel,
  inherited,
  levelLayer,
  sessionModel,
  type Caller,
  type Candidates,
  type Plan,
} from "./plan.js";

/** The arguments of a `sessions_spawn` call. */
export interface Spawn {
  agentId?: string;
  model?: string;
  thinking?: string;
  fastMode?: boolean | "auto";
}

/** The session of a sub-agent that is already there. It was given its model and level as it was spawned. */
export interface Spawned {
  stored: Overrides;
  model?: string;
}

/** `subagents.model`: the agent's own, then the global one. */
export function subagentModels(context: Context, agent: Agent, rule: RuleId): Candidates {
  return [
    agent.path &&
      configuredModel(context, "agent's model for sub-agents", rule, [...agent.path, "subagents"]),
    configuredModel(context, "global model for sub-agents", rule, [...DEFAULTS, "subagents"]),
  ];
}

function callersLevel({ context, session, settings }: Caller): Layer {
  if (!context.spec.has("subagent.inherits-turn")) {
    return inherited(resolveSetting(context, "thinking", session), "subagent.inherits-level");
  }

  const { thinking } = settings;
  const rule = thinking.winner.rule === "order.inline" ? "subagent.inherits-turn" : "subagent.inherits-level";
  return inherited(thinking, rule, thinking.value);
}

function configuredLevels(context: Context, target: Agent): Candidates {
  const levelOf = ({ path }: Pick<Agent, "path">, name: string, rule: RuleId): Layer | undefined =>
    path && configuredLevel(context, name, rule, [...path, "subagents", "thinking"]);

  return [
    levelOf(context.agent, "agent's level for sub-agents", "subagent.configured-level"),
    target !== context.agent &&
      levelOf(target, "spawned agent's level for sub-agents", "subagent.target-level"),
    levelOf({ path: DEFAULTS }, "global level for sub-agents", "subagent.configured-level"),
  ];
}

function hasSwarm({ config, agent, spec }: Context): boolean {
  const switches = [agent.path, []].flatMap((parent) => {
    const swarm = parent && valueAt(config, [...parent, "tools", "swarm"]);
    return [swarm, valueAt(swarm, ["enabled"])];
  });

  return switches.find((value) => typeof value === "boolean") ?? hasTrait(spec.release, "swarmByDefault");
}

function fastModes({ context, session }: Caller, child: Context, spawn: Spawn): Candidates {
  if (!hasSwarm(context)) return [];

  const { spec, model } = context;
  const callers = resolveSetting(context, "fast", session);
  const explicit = { name: "sessions_spawn call", value: readValue("fast", spawn.fastMode, spec) };

  // Before the page spoke of it, the child's session got the caller's mode on any model.
  if (!spec.has("subagent.inherits-fast")) {
    return [{ ...explicit, rule: "fast.order.session" }, inherited(callers, "fast.order.session")];
  }
  return [
    { ...explicit, rule: "subagent.explicit-fast" },
    child.model.ref === model.ref && inherited(callers, "subagent.inherits-fast"),
  ];
}

export function planSubagent(caller: Caller, spawn: Spawn): Plan {
  const { context } = caller;
  const named = spawn.agentId === undefined ? context.agent : context.index.findAgent(spawn.agentId);
  const agent = named.id === context.agent.id ? context.agent : named;

  return {
    agent,
    models: [
      givenModel("sessions_spawn call", "subagent.explicit-model", spawn.model),
      ...subagentModels(context, agent, "subagent.configured-model"),
      agent === context.agent && sessionModel(context, "subagent.inherits-model"),
      agentModel(context, agent, "subagent.agent-model"),
    ],
    layers: (child) => ({
      thinking: [
        levelLayer(context, "sessions_spawn call", "subagent.explicit-level", spawn.thinking),
        ...configuredLevels(context, agent),
        callersLevel(caller),
      ],
      fast: fastModes(caller, child, spawn),
    }),
  };
}

export function planSpawned(context: Context, { stored, model }: Spawned): Plan {
  const { agent } = context;

  return {
    agent,
    models: [
      givenModel("sub-agent's session", "order.session", model),
      ...subagentModels(context, agent, "subagent.configured-model"),
      agentModel(context, agent, "subagent.agent-model"),
    ],
    layers: () => ({ thinking: configuredLevels(context, agent) }),
    chat: { session: stored, message: "hello" },
  };
}
