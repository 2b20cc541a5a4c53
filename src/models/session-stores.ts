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

type Query = (sql: string, ...values: string[]) => Record<string, unknown>[];

/** Opens one of OpenClaw's databases for as long as `read` takes, and leaves no trace. */
export function withDatabase<Result>(file: string, read: (query: Query) => Result): Result {
  // Loading it would slow the start of every command.
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const location = pathToFileURL(file);
  // Even a read-only connection would leave a log and its index beside a database that nothing has open.
  if (!existsSync(`${file}-wal`)) location.search = "immutable=1";

  const database = new DatabaseSync(location, { readOnly: true });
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
