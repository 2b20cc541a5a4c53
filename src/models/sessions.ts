import { existsSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, messageOf } from "../errors.js";
import { isObject, stringAt, valueAt } from "../json.js";
import { MEGABYTE, readText } from "../read-input.js";
import { hasTrait } from "../spec/traits.js";
import type { Spec } from "../spec/revisions.js";
import { OVERRIDE_KEYS, type Overrides } from "../spec/settings.js";
import { normalizeAgentId } from "./agents.js";
import { expandHome } from "../config/installation.js";
import type { LoadedConfig } from "../config/read-config.js";
import { closestTo, didYouMean } from "../config/suggest.js";

const MAX_JSON_BYTES = 256 * MEGABYTE;

export interface StoredSession {
  key: string;
  /** The store that it was read from. */
  file: string;
  agent: string;
  overrides: Overrides;
  /** The model that `/model` chose for it. */
  model?: string;
}

/** A session's entry, or else the keys that the store does have. */
type Found = { entry: unknown } | { keys: string[] };

interface Sqlite {
  DatabaseSync: new (
    location: URL,
    options: { readOnly: boolean },
  ) => { prepare(sql: string): { all(...values: string[]): Record<string, string>[] }; close(): void };
}

function findInSqlite(file: string, key: string): Found {
  const sqlite = process.getBuiltinModule("node:sqlite") as Sqlite | undefined;
  if (!sqlite) throw new Error(`SQLite needs Node 22.15 or later, and this is ${process.version}`);
  const location = pathToFileURL(file);
  // Even a read-only connection would leave a log and its index beside a database that nothing has open.
  if (!existsSync(`${file}-wal`)) location.search = "immutable=1";
  const database = new sqlite.DatabaseSync(location, { readOnly: true });
  try {
    const [row] = database.prepare("SELECT entry_json FROM session_nodes WHERE session_key = ?").all(key);
    if (row) return { entry: parseQuietly(row.entry_json!) };
    const rows = database.prepare("SELECT session_key FROM session_nodes").all();
    return { keys: rows.map(({ session_key }) => session_key!) };
  } finally {
    database.close();
  }
}

/** The parser's own message quotes the text around the fault, which is private. */
function parseQuietly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("it is not valid JSON");
  }
}

function findInJson(file: string, key: string): Found {
  const store = parseQuietly(readText(file, MAX_JSON_BYTES));
  if (!isObject(store)) throw new Error("it is not a map of sessions");
  return Object.hasOwn(store, key) ? { entry: store[key] } : { keys: Object.keys(store) };
}

/** The databases that may stand for a store's JSON name. Agents that share a custom store each get a suffixed one. */
function databasesFor(store: string, agent: string): string[] {
  if (/[\\/]agents[\\/][^\\/]+[\\/]sessions[\\/]sessions\.json$/.test(store)) {
    return [join(dirname(store), "..", "agent", "openclaw-agent.sqlite")];
  }
  const name = basename(store) === "sessions.json" ? "openclaw-agent" : parse(store).name;
  return [`${name}.${agent}.sqlite`, `${name}.sqlite`].map((file) => join(dirname(store), file));
}

/** Where an agent's sessions may be. The kind of store that the revision uses comes first. */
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
    found = (file.endsWith(".sqlite") ? findInSqlite : findInJson)(file, key);
  } catch (error) {
    throw new InputError(`Cannot read the sessions in ${file}: ${messageOf(error)}.`);
  }
  if ("keys" in found)
    throw new InputError(`${file} has no session "${key}".${didYouMean(closestTo(key, found.keys, 3))}`);

  const { entry } = found;
  const overrides = Object.values(OVERRIDE_KEYS)
    .map((field) => [field, valueAt(entry, [field])])
    .filter(([, value]) => typeof value === "string" || typeof value === "boolean");
  const model = stringAt(entry, ["modelOverride"]);
  const provider = stringAt(entry, ["providerOverride"]);
  return {
    key,
    file,
    agent,
    overrides: Object.fromEntries(overrides) as Overrides,
    model: model && provider ? `${provider}/${model}` : model,
  };
}
