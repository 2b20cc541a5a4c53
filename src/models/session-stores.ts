import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { isObject } from "../json.js";
import { hasMoreValuesThan, nestsDeeperThan } from "../json5/nesting.js";
import { MEGABYTE, readText } from "../read-input.js";

const MAX_JSON_BYTES = 256 * MEGABYTE;
const MAX_NESTING = 100;
const MAX_MILLIONS_OF_VALUES = 10;

/** A session's entry, or else the keys that the store does have. */
export type Found = { entry: unknown } | { keys: string[] };

interface Sqlite {
  DatabaseSync: new (
    location: URL,
    options: { readOnly: boolean },
  ) => { prepare(sql: string): { all(...values: string[]): Record<string, string>[] }; close(): void };
}

export function parseStored(text: string): unknown {
  if (nestsDeeperThan(text, MAX_NESTING)) {
    throw new Error(`its values nest deeper than the limit of ${MAX_NESTING} levels`);
  }
  if (hasMoreValuesThan(text, MAX_MILLIONS_OF_VALUES * 1e6)) {
    throw new Error(`it is over the limit of ${MAX_MILLIONS_OF_VALUES} million values`);
  }

  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text around the fault, which is private.
    throw new Error("it is not valid JSON");
  }
}

/** Some earlier versions have `node:sqlite` too, but it cannot open a URL there, and only a URL can say `immutable`. */
export function canReadSqlite(nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split(".").map(Number);

  return major > 23 || (major === 23 && minor >= 10) || (major === 22 && minor >= 15);
}

type Query = (sql: string, ...values: string[]) => Record<string, string>[];

/** Opens one of OpenClaw's databases for as long as `read` takes, and leaves no trace. */
export function withDatabase<Result>(file: string, read: (query: Query) => Result): Result {
  const sqlite = canReadSqlite(process.versions.node) && (process.getBuiltinModule("node:sqlite") as Sqlite);
  if (!sqlite) throw new Error(`SQLite needs Node 22.15, 23.10 or later, and this is ${process.version}`);

  const location = pathToFileURL(file);
  // Even a read-only connection would leave a log and its index beside a database that nothing has open.
  if (!existsSync(`${file}-wal`)) location.search = "immutable=1";

  const database = new sqlite.DatabaseSync(location, { readOnly: true });
  try {
    return read((sql, ...values) => database.prepare(sql).all(...values));
  } finally {
    database.close();
  }
}

export function readJsonStore(file: string): unknown {
  return parseStored(readText(file, MAX_JSON_BYTES));
}

function findInSqlite(file: string, key: string): Found {
  return withDatabase(file, (query) => {
    const [row] = query("SELECT entry_json FROM session_nodes WHERE session_key = ?", key);
    if (row) return { entry: parseStored(String(row.entry_json)) };

    return {
      keys: query("SELECT session_key FROM session_nodes").map(({ session_key }) => String(session_key)),
    };
  });
}

function findInJson(file: string, key: string): Found {
  const store = readJsonStore(file);
  if (!isObject(store)) throw new Error("it is not a map of sessions");

  return Object.hasOwn(store, key) ? { entry: store[key] } : { keys: Object.keys(store) };
}

/** Looks a session up in either kind of store. An error's message goes on from "Cannot read the file:". */
export function findInStore(file: string, key: string): Found {
  return file.endsWith(".sqlite") ? findInSqlite(file, key) : findInJson(file, key);
}
