import { existsSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { InputError, messageOf } from "../errors.js";
import { stringAt, valueAt } from "../json.js";
import { hasTrait } from "../spec/traits.js";
import type { Spec } from "../spec/revisions.js";
import { OVERRIDE_KEYS, type Overrides } from "../spec/settings.js";
import { normalizeAgentId } from "./agents.js";
import { expandHome } from "../config/installation.js";
import type { LoadedConfig } from "../config/read-config.js";
import { closestTo, didYouMean } from "../config/suggest.js";
import { findInStore, type Found } from "./session-stores.js";

export interface StoredSession {
  key: string;
  /** The store that it was read from. */
  file: string;
  agent: string;
  overrides: Overrides;
  /** The model that `/model` chose for it. */
  model?: string;
  /** The model that it last ran on. */
  lastModel?: string;
}

const MOST_KEYS_LISTED = 20;

/** The databases that may stand for a store's JSON name. Agents that share a custom store each get a suffixed one. */
function databasesFor(store: string, agent: string): string[] {
  if (/(?:^|[\\/])agents[\\/][^\\/]+[\\/]sessions[\\/]sessions\.json$/.test(store)) {
    return [join(dirname(store), "..", "agent", "openclaw-agent.sqlite")];
  }
  const name = basename(store) === "sessions.json" ? "openclaw-agent" : parse(store).name;
  return [`${name}.${agent}.sqlite`, `${name}.sqlite`].map((file) => join(dirname(store), file));
}

/** Where an agent's sessions may be. The kind of store that the release uses comes first. */
function storesOf({ value, stateDirs, home }: LoadedConfig, agent: string, spec: Spec): string[] {
  const configured = stringAt(value, ["session", "store"])?.replaceAll("{agentId}", agent);
  const jsonFiles = configured
    ? [expandHome(configured, home)]
    : stateDirs.map((dir) => join(dir, "agents", agent, "sessions", "sessions.json"));
  return jsonFiles.flatMap((json) => {
    const databases = databasesFor(json, agent);
    return hasTrait(spec.release, "sqliteSessions") ? [...databases, json] : [json, ...databases];
  });
}

function missingSession(file: string, key: string, keys: string[]): InputError {
  const listed = keys.toSorted().slice(0, MOST_KEYS_LISTED);
  if (keys.length > listed.length) listed.push(`and ${keys.length - listed.length} more`);

  const known = keys.length === 0 ? "It has none." : ["Its keys are:", ...listed].join("\n  ");
  return new InputError(`${file} has no session "${key}".${didYouMean(closestTo(key, keys, 3))} ${known}`);
}

function modelIn(entry: unknown, providerKey: string, modelKey: string): string | undefined {
  const [provider, model] = [stringAt(entry, [providerKey]), stringAt(entry, [modelKey])];

  return model && provider ? `${provider}/${model}` : model;
}

/** Reads one session, and changes nothing. A key without `agent:ID:` is one of the given agent's. */
export function readSession(config: LoadedConfig, spec: Spec, name: string, agentId: string): StoredSession {
  const owner = /^agent:([^:]+):/.exec(name)?.[1];
  const agent = normalizeAgentId(owner ?? agentId);
  const key = owner ? name : `agent:${agent}:${name}`;
  const stores = storesOf(config, agent, spec);
  const file = stores.find((store) => existsSync(store));
  if (!file)
    throw new InputError(
      `Agent ${agent} has no session store at ${stores[0]}. Set OPENCLAW_STATE_DIR if it is elsewhere.`,
    );

  let found: Found;
  try {
    found = findInStore(file, key);
  } catch (error) {
    throw new InputError(`Cannot read the sessions in ${file}: ${messageOf(error)}.`);
  }
  if ("keys" in found) throw missingSession(file, key, found.keys);

  const { entry } = found;
  const overrides = Object.values(OVERRIDE_KEYS)
    .map((field) => [field, valueAt(entry, [field])])
    .filter(([, value]) => typeof value === "string" || typeof value === "boolean");
  return {
    key,
    file,
    agent,
    overrides: Object.fromEntries(overrides) as Overrides,
    model: modelIn(entry, "providerOverride", "modelOverride"),
    lastModel: modelIn(entry, "modelProvider", "model"),
  };
}
