import { listThatForbids } from "../../models/allowed-models.js";
import { readModelRef } from "../../models/model-ref.js";
import type { RuleId } from "../../spec/rules.js";
import type { Overrides } from "../../spec/settings.js";
import { hasTrait } from "../../spec/traits.js";
import type { Context } from "../context.js";
import { readValue } from "../layers.js";
import { agentModel, configuredModel, givenModel, levelLayer, type Candidates, type Plan } from "./plan.js";
import { subagentModels } from "./subagent.js";

/** An isolated cron job. */
export interface Job {
  model?: string;
  thinking?: string;
  /** What the job's own session stores. */
  stored?: Overrides;
  storedModel?: string;
}

/** A default that the list of allowed models lacks is passed over. */
export function ifAllowed({ index, agent, spec }: Context, layer: Candidates[number]): Candidates[number] {
  const ref = layer && layer.value !== undefined && readModelRef(index, agent, spec, layer.value);

  return !(ref && listThatForbids(index, agent, spec, ref)) && layer;
}

/** The models of a run in a session of its own, which is how hooks are run too. */
export function isolatedRunModels(context: Context, rule: RuleId): Candidates {
  const { agent, spec } = context;
  const [agents, global] = subagentModels(context, agent, "cron.subagent-model");
  const prefersOwn = hasTrait(spec.release, "cronPrefersAgentModel");

  return [
    ifAllowed(context, agents),
    prefersOwn && agent.path && configuredModel(context, "agent's model", rule, agent.path),
    ifAllowed(context, global),
    agentModel(context, agent, rule),
  ];
}

export function planCron(context: Context, { model, thinking, stored = {}, storedModel }: Job): Plan {
  const { agent, spec } = context;

  return {
    agent,
    models: [
      givenModel("job", "cron.model", model),
      givenModel("job's session", "order.session", storedModel),
      ...isolatedRunModels(context, "cron.agent-model"),
    ],
    layers: () => ({
      thinking: [
        levelLayer(context, "job", "cron.level", thinking),
        levelLayer(context, "job's session", "cron.stored-level", stored.thinkingLevel),
      ],
      fast: [{ name: "job's session", rule: "cron.fast", value: readValue("fast", stored.fastMode, spec) }],
    }),
  };
}
