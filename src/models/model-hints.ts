import { objectAt, stringAt, valueAt } from "../json.js";
import { PROVIDER_IDS } from "./provider-ids.js";
import type { Spec } from "../spec/revisions.js";
import type { Agent } from "./agents.js";
import { configuredAliases } from "./aliases.js";
import { builtInsOf, wellKnownModels } from "./built-in-models.js";
import { formatRef, PROVIDERS, type ModelRef } from "./catalog.js";
import type { ConfigIndex } from "./config-index.js";
import { closestTo } from "../config/suggest.js";

/** Every model that the config has an entry or a row for. */
export function declaredModels(index: ConfigIndex, agent: Agent): string[] {
  return [...index.modelMaps(agent).flatMap(({ refs }) => refs), ...index.rows].map(formatRef);
}

/** The alias or model that a name with no provider may be a slip for. A provider's name gets its first model. */
export function meantByBareName(
  index: ConfigIndex,
  agent: Agent,
  spec: Spec,
  name: string,
): string | undefined {
  const refs = [...declaredModels(index, agent), ...wellKnownModels(spec.revision)];
  const byId = new Map(refs.toReversed().map((ref) => [ref.slice(ref.indexOf("/") + 1), ref]));
  const aliases = configuredAliases(index, agent);
  const builtIns = builtInsOf(spec).aliases;
  const near = closestTo(name, [...aliases, ...byId.keys(), ...Object.keys(builtIns)]);
  if (near !== undefined)
    return aliases.includes(near) ? near : (byId.get(near) ?? stringAt(builtIns, [near]));
  const provider = meantProvider(index, name) ?? name.toLowerCase();
  return refs.find((ref) => ref.startsWith(`${provider}/`));
}

/** Whether the config has an entry or a row for the model. */
function isDeclared(index: ConfigIndex, agent: Agent, ref: ModelRef): boolean {
  return index.findRow(ref) !== undefined || index.modelMaps(agent).some((map) => map.has(formatRef(ref)));
}

/** Short names such as `zai` and `xai` are too close to tell a slip from another provider. */
function meantProvider(index: ConfigIndex, provider: string): string | undefined {
  if (provider.length < 5 || valueAt(index.config, index.providerPath(provider))) return undefined;
  const near = closestTo(provider, [
    ...PROVIDER_IDS,
    ...Object.keys(objectAt(index.config, PROVIDERS)),
  ])?.toLowerCase();
  return near === provider ? undefined : near;
}

/** What an unknown model may be a slip for. One with other digits is more likely another version. */
export function meantByRef(index: ConfigIndex, agent: Agent, spec: Spec, ref: ModelRef): string | undefined {
  const provider = meantProvider(index, ref.provider);
  if (provider) return formatRef({ provider, id: ref.id });
  if (isDeclared(index, agent, ref)) return undefined;

  const written = formatRef(ref).toLowerCase();
  const digitsOf = (text: string): string => text.replace(/\D/g, "");
  const alike = [...declaredModels(index, agent), ...wellKnownModels(spec.revision)].filter(
    (other) => other.startsWith(`${ref.provider}/`) && digitsOf(other) === digitsOf(written),
  );
  const near = closestTo(written, alike);
  return near?.toLowerCase() === written ? undefined : near;
}
