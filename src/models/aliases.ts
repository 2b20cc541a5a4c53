import { stringAt } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import type { Agent } from "./agents.js";
import { BUILT_INS } from "./built-in-models.js";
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
  const builtIn = stringAt(BUILT_INS[spec.revision].aliases, [alias]);
  return builtIn && index.sharedModels.hasUnaliased(builtIn) ? builtIn : undefined;
}
