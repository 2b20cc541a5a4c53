import { stringAt } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import { hasTrait } from "../spec/traits.js";
import type { Agent } from "./agents.js";
import { builtInsOf } from "./built-in-models.js";
import { splitRef, type ModelRef } from "./catalog.js";
import type { ConfigIndex } from "./config-index.js";

export function configuredAliases(index: ConfigIndex, agent: Agent): string[] {
  return index.modelMaps(agent).flatMap(({ aliases }) => [...aliases.keys()]);
}

/** The model that an alias stands for, in any letter case. */
export function aliasTarget(index: ConfigIndex, agent: Agent, spec: Spec, word: string): string | undefined {
  const alias = word.toLowerCase();
  const configured = index.ownModels(agent)?.aliases.get(alias) ?? index.sharedModels.aliases.get(alias);
  if (configured) return configured;

  // A built-in alias is given only to an entry that has none of its own.
  const builtIn = stringAt(builtInsOf(spec).aliases, [alias]);
  return builtIn && index.sharedModels.hasUnaliased(builtIn) ? builtIn : undefined;
}

/** The model that `provider/alias` stands for. The alias must be that of one of the provider's own models. */
export function scopedAliasTarget(
  index: ConfigIndex,
  agent: Agent,
  spec: Spec,
  ref: ModelRef,
): string | undefined {
  const target = hasTrait(spec.release, "scopedAliases")
    ? aliasTarget(index, agent, spec, ref.id)
    : undefined;

  return target && splitRef(target)?.provider === ref.provider ? target : undefined;
}
