import { isObject } from "../json.js";
import { parseStored, readJsonStore, withDatabase } from "./state-files.js";

/** A session's entry, or else the keys that the store does have. */
export type Found = { entry: unknown } | { keys: string[] };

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

/** Looks a session up in either kind of store. An error's message goes on from "Cannot read the sessions in FILE:". */
export function findInStore(file: string, key: string): Found {
  return file.endsWith(".sqlite") ? findInSqlite(file, key) : findInJson(file, key);
}
