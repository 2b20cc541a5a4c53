import { objectAt, stringAt, valueAt, type JsonObject } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import { DEFAULTS, type Agent } from "./agents.js";
import { BUILT_INS } from "./built-in-models.js";
import { perFrozen } from "./memo.js";

/** Each alias in lower case, with the key of its entry. Of two entries with one alias, the later wins. */
const aliasesIn = perFrozen(
  (map: JsonObject) =>
    new Map(
      Object.keys(map).flatMap((key) => {
        const alias = stringAt(map, [key, "alias"])?.trim().toLowerCase();
        return alias ? [[alias, key] as const] : [];
      }),
    ),
);

/** The `models` maps that an agent sees, its own first. */
export function modelMaps(config: JsonObject, agent: Agent): [own: JsonObject, shared: JsonObject] {
  return [
    objectAt(agent.path && valueAt(config, agent.path), ["models"]),
    objectAt(config, [...DEFAULTS, "models"]),
  ];
}

export function configuredAliases(config: JsonObject, agent: Agent): string[] {
  return modelMaps(config, agent).flatMap((map) => [...aliasesIn(map).keys()]);
}

/** The model that an alias stands for, in any letter case. */
export function aliasTarget(config: JsonObject, agent: Agent, spec: Spec, word: string): string | undefined {
  const alias = word.toLowerCase();
  const [own, shared] = modelMaps(config, agent);
  const configured = aliasesIn(own).get(alias) ?? aliasesIn(shared).get(alias);
  if (configured) return configured;
  // A built-in alias is given only to an entry that has none of its own.
  const builtIn = stringAt(BUILT_INS[spec.revision].aliases, [alias]);
  const isFree =
    builtIn && Object.hasOwn(shared, builtIn) && valueAt(shared, [builtIn, "alias"]) === undefined;
  return isFree ? builtIn : undefined;
}
