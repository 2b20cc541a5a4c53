import { objectAt, stringAt, valueAt, type JsonObject } from "../json.js";
import { PROVIDER_IDS } from "./provider-ids.js";
import type { Spec } from "../spec/revisions.js";
import type { Agent } from "./agents.js";
import { configuredAliases, modelMaps } from "./aliases.js";
import { BUILT_INS, wellKnownModels } from "./built-in-models.js";
import { catalogRows, entryPath, findRow, formatRef, PROVIDERS, refsIn, type ModelRef } from "./catalog.js";
import { closestTo } from "../config/suggest.js";

/** Every model that the config has an entry or a row for. */
export function declaredModels(config: JsonObject, agent: Agent): string[] {
  return [...modelMaps(config, agent).flatMap(refsIn), ...catalogRows(config)].map(formatRef);
}

/** The alias or model that a name with no provider may be a slip for. A provider's name gets its first model. */
export function meantByBareName(
  config: JsonObject,
  agent: Agent,
  spec: Spec,
  name: string,
): string | undefined {
  const refs = [...declaredModels(config, agent), ...wellKnownModels(spec.revision)];
  const byId = new Map(refs.toReversed().map((ref) => [ref.slice(ref.indexOf("/") + 1), ref]));
  const aliases = configuredAliases(config, agent);
  const builtIns = BUILT_INS[spec.revision].aliases;
  const near = closestTo(name, [...aliases, ...byId.keys(), ...Object.keys(builtIns)]);
  if (near !== undefined)
    return aliases.includes(near) ? near : (byId.get(near) ?? stringAt(builtIns, [near]));
  const provider = meantProvider(config, name) ?? name.toLowerCase();
  return refs.find((ref) => ref.startsWith(`${provider}/`));
}

/** Whether the config has an entry or a row for the model. */
function isDeclared(config: JsonObject, agent: Agent, ref: ModelRef): boolean {
  const hasEntry = (map: JsonObject): boolean =>
    valueAt(map, entryPath(map, [], formatRef(ref))) !== undefined;
  return findRow(config, ref) !== undefined || modelMaps(config, agent).some(hasEntry);
}

/** Short names such as `zai` and `xai` are too close to tell a slip from another provider. */
function meantProvider(config: JsonObject, provider: string): string | undefined {
  if (provider.length < 5 || valueAt(config, entryPath(config, PROVIDERS, provider))) return undefined;
  const near = closestTo(provider, [
    ...PROVIDER_IDS,
    ...Object.keys(objectAt(config, PROVIDERS)),
  ])?.toLowerCase();
  return near === provider ? undefined : near;
}

/** What an unknown model may be a slip for. One with other digits is more likely another version. */
export function meantByRef(config: JsonObject, agent: Agent, spec: Spec, ref: ModelRef): string | undefined {
  const provider = meantProvider(config, ref.provider);
  if (provider) return formatRef({ provider, id: ref.id });
  if (isDeclared(config, agent, ref)) return undefined;

  const written = formatRef(ref).toLowerCase();
  const digitsOf = (text: string): string => text.replace(/\D/g, "");
  const alike = [...declaredModels(config, agent), ...wellKnownModels(spec.revision)].filter(
    (other) => other.startsWith(`${ref.provider}/`) && digitsOf(other) === digitsOf(written),
  );
  const near = closestTo(written, alike);
  return near?.toLowerCase() === written ? undefined : near;
}
