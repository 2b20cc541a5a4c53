import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hasMoreValuesThan, nestsDeeperThan } from "../json5/nesting.js";
import { MEGABYTE, readText } from "../read-input.js";

const MAX_JSON_BYTES = 256 * MEGABYTE;
const MAX_NESTING = 100;
const MAX_MILLIONS_OF_VALUES = 10;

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

  using database = new DatabaseSync(location, { readOnly: true });
  return read((sql, ...values) => database.prepare(sql).all(...values));
}

export function readJsonStore(file: string): unknown {
  return parseStored(readText(file, MAX_JSON_BYTES));
}
