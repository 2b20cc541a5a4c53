import { listedAgents, type Agent } from "../models/agents.js";
import { readModelName, type ModelReading } from "../models/choose.js";
import { fallbackModels, primaryModel, type ModelName } from "../models/model-ref.js";
import type { Layer } from "../resolver/layers.js";
import type { Scope } from "./scope.js";
import { serveModel, type ServedModel } from "./served-model.js";

/** One way in which a config has an agent call a model. `validate`, `levels` and `upgrade` go through all of them. */
export interface ModelUse {
  agent: Agent;
  kind: "chat" | "fallback";
  name: ModelName;
  /** The level that this kind of turn has of its own. It beats the agent's defaults. */
  level?: Layer;
}

/** A use with its model's name read. It is served unless the name is at fault. */
export interface ServedUse extends ModelUse {
  reading: ModelReading;
  served?: ServedModel;
}

export function agentsOf({ index }: Scope): Agent[] {
  const listed = listedAgents(index.config);

  return listed.length > 0 ? listed : [{ id: "main" }];
}

/** The agent's chat comes first. */
export function usesOf({ index, spec }: Scope, agent: Agent): ModelUse[] {
  return [
    { agent, kind: "chat", name: primaryModel(index, agent, spec) },
    ...fallbackModels(index.config, agent).map((name): ModelUse => ({ agent, kind: "fallback", name })),
  ];
}

/** The same model, with a layer above the config's defaults. */
export function withLevel(served: ServedModel, level: Layer): ServedModel {
  const above = ({ defaults, ...context }: ServedModel["context"]): ServedModel["context"] => ({
    ...context,
    defaults: { ...defaults, thinking: [level, ...defaults.thinking] },
  });

  return { ...served, context: above(served.context), page: above(served.page) };
}

export function serveUse(scope: Scope, use: ModelUse): ServedUse {
  const { agent, name, level } = use;
  const reading = readModelName(scope.index, agent, scope.spec, name.text);
  if ("fault" in reading) return { ...use, reading };

  const served = serveModel(scope, { agent: agent.id, model: reading.ref });
  return { ...use, reading, served: level ? withLevel(served, level) : served };
}
