import { withoutUndefined } from "../json.js";
import type { Agent } from "../models/agents.js";
import { wellKnownModels } from "../models/built-in-models.js";
import { formatRef } from "../models/catalog.js";
import { chooseAgent, readModelName } from "../models/choose.js";
import { declaredModels } from "../models/model-hints.js";
import type { ModelName } from "../models/model-ref.js";
import { headingOf, type Heading } from "../releases/heading.js";
import { levelEffects, type LevelEffect } from "../releases/level-effects.js";
import { checkedAt, type PageDifference } from "../releases/release-behaviour.js";
import { openScope, placeOf, type Scope, type ScopeOptions } from "../releases/scope.js";
import { isUnknown, type AnswerBasis, type ServedModel } from "../releases/served-model.js";
import { releaseNotes } from "../releases/unknown-notes.js";
import { usesOf } from "../releases/uses.js";
import { fallbackLevel } from "../resolver/remap.js";
import { resolveSetting } from "../resolver/resolution.js";
import { formatPath } from "../validate/finding.js";
import { noEffectNote } from "./notes.js";
import { openModel } from "./open-model.js";

export interface LevelsOptions extends ScopeOptions {
  /** Default: the config's default agent. */
  agent?: string;
}

export interface ListedLevel extends LevelEffect {
  /** Where the page says otherwise. */
  page: PageDifference[];
}

export interface ModelLevels {
  model: string;
  /** Absent when the page's answer is asked for. With `unknown`, no level is listed. */
  basis?: AnswerBasis;
  offered: string[];
  /** The level when nothing is set anywhere. Null when it is not known. */
  default: string | null;
  /** The level that the config gives it instead, with the file and line, or else the key. */
  configured?: { level: string; source: string };
  assumed: boolean;
  levels: ListedLevel[];
  notes: string[];
}

/** What `levels --json` prints. */
export interface Levels extends Heading {
  agent: string;
  config: string | null;
  notes: string[];
  models: ModelLevels[];
}

/** The agent's own models, then the others that the config declares, each once. */
function configuredModels(scope: Scope, agent: Agent): ModelName[] {
  const { index, spec } = scope;
  const used = usesOf(scope, agent).map(({ name }) => name);
  const declared = declaredModels(index, agent).map((text) => ({ text }));
  const byRef = new Map<string, ModelName>();

  for (const name of [...used, ...declared]) {
    const reading = readModelName(index, agent, spec, name.text);

    // Of the names that cannot be read, only the primary model's is worth an error.
    if ("ref" in reading) byRef.set(formatRef(reading.ref).toLowerCase(), name);
    else if (name === used[0]) byRef.set(name.text, name);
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

function listLevel(served: ServedModel, effect: LevelEffect): ListedLevel {
  return withoutUndefined({ ...effect, page: checkedAt(served, { thinkingLevel: effect.level }).page });
}

function levelsOf(scope: Scope, agent: Agent, name: ModelName): ModelLevels {
  const { served, notes } = openModel(scope, agent, name);
  const { context, basis } = served;
  const { model, policy, spec } = context;
  const { value, winner } = resolveSetting(context, "thinking", {});
  const noEffect = noEffectNote(served);

  return withoutUndefined({
    model: model.ref,
    basis,
    offered: basis === "unknown" ? [] : policy.levels.map(({ id }) => id),
    default: basis === "unknown" ? null : fallbackLevel(policy, spec).level,
    configured: winner.path && {
      level: value,
      source: placeOf(scope, winner.path) ?? formatPath(winner.path),
    },
    assumed: isUnknown(served),
    levels: levelEffects(served).map((effect) => listLevel(served, effect)),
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
    ...headingOf(scope),
    agent: agent.id,
    config: scope.loaded?.configFile ?? null,
    notes: releaseNotes(scope),
    models: modelsToList(scope, agent, models).map((name) => levelsOf(scope, agent, name)),
  };
}
