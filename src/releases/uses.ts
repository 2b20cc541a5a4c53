import { listAt, stringAt } from "../json.js";
import { listedAgents, type Agent } from "../models/agents.js";
import { channelModels, type ChannelModel } from "../models/channel-models.js";
import type { ConfigIndex } from "../models/config-index.js";
import { fallbackModels, primaryModel, type ModelName } from "../models/model-ref.js";
import { sideTurnsOf, type ConfiguredTurn } from "../resolver/side-turns/listed.js";
import type { SideKind } from "../spec/side-kinds.js";
import { answerAt } from "./release-turns.js";
import type { Scope } from "./scope.js";
import { planCalledTurn, type CalledTurn, type Calling } from "./served-side.js";
import { serveUse } from "./served-use.js";

/** One way in which a config has an agent call a model. `validate`, `levels` and `upgrade` go through all of them. */
export interface ModelUse {
  agent: Agent;
  kind: "chat" | "fallback" | "channel" | SideKind;
  /** Tells it from the agent's other channels, hooks or sub-agents. */
  label?: string;
  name: ModelName;
  side?: CalledTurn;
}

export function agentsOf({ index }: Scope): Agent[] {
  const listed = listedAgents(index.config);

  return listed.length > 0 ? listed : [{ id: "main" }];
}

export function chatUse({ index, spec }: Scope, agent: Agent): ModelUse {
  return { agent, kind: "chat", name: primaryModel(index, agent, spec) };
}

export function fallbackUses({ index }: Scope, agent: Agent): ModelUse[] {
  return fallbackModels(index.config, agent).map((name) => ({ agent, kind: "fallback", name }));
}

/** A chat goes to the agent that is bound to its peer, else to the one that is bound to its whole channel. */
function channelsByAgent(index: ConfigIndex): Map<string, ChannelModel[]> {
  const bindings = Map.groupBy(listAt(index.config, ["bindings"]), (binding) =>
    [stringAt(binding, ["match", "channel"]), stringAt(binding, ["match", "peer", "id"])].join(),
  );

  return Map.groupBy(channelModels(index.config), ({ channel, peer }) => {
    const [binding] = bindings.get(`${channel},${peer}`) ?? bindings.get(`${channel},`) ?? [];

    return index.rosterId(stringAt(binding, ["agentId"]));
  });
}

export function channelUses({ index }: Scope, agent: Agent): ModelUse[] {
  return (index.derived(channelsByAgent).get(agent.id) ?? []).map(({ channel, peer, text, path }) => ({
    agent,
    kind: "channel",
    label: `${channel}:${peer}`,
    name: { text, path },
  }));
}

export function sideUses(calling: Calling, turns: ConfiguredTurn[]): ModelUse[] {
  return turns.map(({ request, label }) => {
    const side = planCalledTurn(calling, request);
    const name = { text: side.model.value, path: side.model.path };

    return { agent: calling.served.context.agent, kind: request.kind, label, name, side };
  });
}

/** The agent's chat comes first. A side turn counts only if the config says something of it. */
export function usesOf(scope: Scope, agent: Agent): ModelUse[] {
  const chat = chatUse(scope, agent);
  const turns = sideTurnsOf(scope.index, agent).filter(({ isConfigured }) => isConfigured);
  const served = turns.length > 0 ? serveUse(scope, chat).served : undefined;

  return [
    chat,
    ...fallbackUses(scope, agent),
    ...channelUses(scope, agent),
    ...(served ? sideUses({ served, answer: answerAt(served) }, turns) : []),
  ];
}
