import { withoutUndefined } from "../json.js";
import type { Agent } from "../models/agents.js";
import { wellKnownModels } from "../models/built-in-models.js";
import { formatRef } from "../models/catalog.js";
import { chooseAgent, readModelName } from "../models/choose.js";
import { declaredModels } from "../models/model-hints.js";
import { fallbackModels, primaryModel, type ModelName } from "../models/model-ref.js";
import { fallbackLevel } from "../resolver/remap.js";
import { resolveSetting } from "../resolver/resolution.js";
import type { RevisionId } from "../spec/revisions.js";
import { formatPath } from "../validate/finding.js";
import { isAssumed, levelEffects, type LevelEffect } from "../validate/level-effects.js";
import { noEffectNote } from "./notes.js";
import { openModel } from "./open-model.js";
import { openScope, placeOf, type Scope, type ScopeOptions } from "./scope.js";

export interface LevelsOptions extends ScopeOptions {
  /** Default: the config's default agent. */
  agent?: string;
}

export interface ModelLevels {
  model: string;
  offered: string[];
  /** The level when nothing is set anywhere. */
  default: string;
  /** The level that the config gives it instead, with the file and line, or else the key. */
  configured?: { level: string; source: string };
  assumed: boolean;
  levels: LevelEffect[];
  notes: string[];
}

/** What `levels --json` prints. */
export interface Levels {
  spec: RevisionId;
  agent: string;
  config: string | null;
  models: ModelLevels[];
}

/** The agent's own models, then the others that the config declares, each once. */
function configuredModels({ index, spec }: Scope, agent: Agent): ModelName[] {
  const primary = primaryModel(index, agent, spec);
  const declared = declaredModels(index, agent).map((text) => ({ text }));
  const byRef = new Map<string, ModelName>();

  for (const name of [primary, ...fallbackModels(index.config, agent), ...declared]) {
    const reading = readModelName(index, agent, spec, name.text);

    // Of the names that cannot be read, only the primary model's is worth an error.
    if ("ref" in reading) byRef.set(formatRef(reading.ref).toLowerCase(), name);
    else if (name === primary) byRef.set(name.text, name);
  }

  return [...byRef.values()];
}

function modelsToList(scope: Scope, agent: Agent, named: readonly string[]): ModelName[] {
  const { loaded, index, spec } = scope;
  const hasConfig = loaded?.configFile !== undefined || Object.keys(index.config).length > 0;
  if (named.length === 0 && hasConfig) return configuredModels(scope, agent);

  const texts = named.length > 0 ? named : wellKnownModels(spec.revision).sort();
  return texts.map((text) => ({ text }));
}

function levelsOf(scope: Scope, agent: Agent, name: ModelName): ModelLevels {
  const { context, notes } = openModel(scope, agent, name);
  const { model, policy, spec } = context;
  const { value, winner } = resolveSetting(context, "thinking", {});
  const noEffect = noEffectNote(context);

  return withoutUndefined({
    model: model.ref,
    offered: policy.levels.map(({ id }) => id),
    default: fallbackLevel(policy, spec).level,
    configured: winner.path && {
      level: value,
      source: placeOf(scope, winner.path) ?? formatPath(winner.path),
    },
    assumed: isAssumed(context),
    levels: levelEffects(context).map(withoutUndefined),
    notes: noEffect ? [...notes, noEffect] : notes,
  });
}

/**
 * What every level does on each model. The result is what `thinkcheck levels --json` prints. With no model named, it
 * lists the config's models, or some well-known ones if there is no config.
 *
 * @example
 * const [{ offered }] = listLevels(["openai/gpt-5.5"]).models;
 */
export function listLevels(models: readonly string[] = [], options: LevelsOptions = {}): Levels {
  const scope = openScope(options);
  const agent = chooseAgent(scope.index, options.agent);

  return {
    spec: scope.spec.revision,
    agent: agent.id,
    config: scope.loaded?.configFile ?? null,
    models: modelsToList(scope, agent, models).map((name) => levelsOf(scope, agent, name)),
  };
}
