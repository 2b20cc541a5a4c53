import type { RuleId } from "../../spec/rules.js";
import type { Overrides } from "../../spec/settings.js";
import { inRange } from "../../spec/releases.js";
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
}

/** The models of a run in a session of its own, which is how hooks are run too. */
export function isolatedRunModels(context: Context, rule: RuleId): Candidates {
  const { agent, spec } = context;
  const [agents, global] = subagentModels(context, agent, "cron.subagent-model");
  const prefersOwn = inRange(spec.release, { before: "2026.8" });

  return [
    agents,
    prefersOwn && agent.path && configuredModel(context, "agent's model", rule, agent.path),
    global,
    agentModel(context, agent, rule),
  ];
}

export function planCron(context: Context, { model, thinking, stored = {} }: Job): Plan {
  const { agent, spec } = context;

  return {
    agent,
    models: [givenModel("job", "cron.model", model), ...isolatedRunModels(context, "cron.agent-model")],
    layers: () => ({
      thinking: [
        levelLayer(context, "job", "cron.level", thinking),
        levelLayer(context, "job's session", "cron.stored-level", stored.thinkingLevel),
      ],
      fast: [{ name: "job's session", rule: "cron.fast", value: readValue("fast", stored.fastMode, spec) }],
    }),
  };
}
