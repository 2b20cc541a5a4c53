import { stringAt, valueAt, type Path } from "../../json.js";
import { DEFAULTS, inheritedPath } from "../../models/agents.js";
import { agentModel, configuredModel, sessionModel, type Caller, type Plan } from "./plan.js";

/** Stands for OpenClaw's own prompt, which has no directive. */
const PLAIN_PROMPT = "(the heartbeat's prompt)";

export function planHeartbeat({ context, session }: Caller, prompt: string | undefined): Plan {
  const { config, agent } = context;
  const pathOf = (key: string): Path => inheritedPath(config, agent, ["heartbeat", key]);
  const isIsolated = valueAt(config, pathOf("isolatedSession")) === true;

  return {
    agent,
    models: [
      agent.path &&
        configuredModel(context, "agent's model for heartbeats", "heartbeat.model", [
          ...agent.path,
          "heartbeat",
        ]),
      configuredModel(context, "global model for heartbeats", "heartbeat.model", [...DEFAULTS, "heartbeat"]),
      isIsolated
        ? agentModel(context, agent, "heartbeat.isolated")
        : sessionModel(context, "heartbeat.session"),
    ],
    layers: () => ({}),
    chat: {
      session: isIsolated ? {} : session,
      message: prompt ?? stringAt(config, pathOf("prompt")) ?? PLAIN_PROMPT,
      messagePath: prompt === undefined ? pathOf("prompt") : undefined,
    },
  };
}
