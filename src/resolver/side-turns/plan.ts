import { valueAt, type Path } from "../../json.js";
import type { Agent } from "../../models/agents.js";
import { formatRef } from "../../models/catalog.js";
import { primaryIn, primaryModel, readModelRef } from "../../models/model-ref.js";
import type { RuleId } from "../../spec/rules.js";
import type { Overrides, Setting } from "../../spec/settings.js";
import type { SideKind } from "../../spec/side-kinds.js";
import type { Context } from "../context.js";
import { readValue, type Layer } from "../layers.js";
import type { Resolution, Resolutions } from "../resolution.js";

/** A context, which for a turn that no chat message starts also has its kind and the layer that named its model. */
export interface SideContext extends Context {
  side?: { kind: SideKind; model: Layer };
}

/** The chat that a side turn starts from. */
export interface Caller {
  context: Context;
  session: Overrides;
  /** Those of its latest turn, which may have had inline directives. */
  settings: Resolutions;
}

/** Layers, highest first. One that does not apply is `undefined` or `false`, or has a rule that the release lacks. */
export type Candidates = (Layer | undefined | false)[];

/** Where one kind of turn looks for its model and its settings. */
export interface Plan {
  agent: Agent;
  /** The last has a value. */
  models: Candidates;
  /** What comes before the agent's and the model's defaults, which may depend on the model that was chosen. */
  layers: (context: Context) => Partial<Record<Setting, Candidates>>;
  /** For a turn that reads directives and a session's overrides, as a chat message does. */
  chat?: { session: Overrides; message: string; messagePath?: Path };
}

/** A level that comes with the request, or is in the config at `path`. */
export function levelLayer({ spec }: Context, name: string, rule: RuleId, raw: unknown, path?: Path): Layer {
  return { name, rule, value: readValue("thinking", raw, spec), path: raw === undefined ? undefined : path };
}

export function configuredLevel(context: Context, name: string, rule: RuleId, path: Path): Layer {
  return levelLayer(context, name, rule, valueAt(context.config, path), path);
}

export function givenModel(name: string, rule: RuleId, text: string | undefined, path?: Path): Layer {
  return { name, rule, value: text?.trim() || undefined, path };
}

/** The `model` under a key of the config, as a text or as `{ primary }`. */
export function configuredModel({ config }: Context, name: string, rule: RuleId, parent: Path): Layer {
  const model = primaryIn(config, parent);
  return { name, rule, value: model?.text, path: model?.path };
}

export function agentModel({ index, spec }: Context, agent: Agent, rule: RuleId): Layer {
  const { text, path } = primaryModel(index, agent, spec);
  return { name: "agent's model", rule, value: text, path };
}

/** The model that the caller's session is on. It has a place in the config when it is the agent's own. */
export function sessionModel(context: Context, rule: RuleId): Layer {
  const { index, agent, spec, model } = context;
  const { text, path } = primaryModel(index, agent, spec);
  const primary = readModelRef(index, agent, spec, text);
  const isPrimary = primary && formatRef(primary) === model.ref;

  return { name: "session's model", rule, value: model.ref, path: isPrimary ? path : undefined };
}

/** A value that is handed on from the caller, who got it from `winner`. */
export function inherited({ winner }: Resolution, rule: RuleId, value = winner.value): Layer {
  return { name: `caller's ${winner.name}`, rule, value, path: winner.path };
}
