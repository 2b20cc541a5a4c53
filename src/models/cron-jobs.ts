import { existsSync } from "node:fs";
import { join } from "node:path";
import { expandHome } from "../config/installation.js";
import type { LoadedConfig } from "../config/read-config.js";
import { InputError, messageOf } from "../errors.js";
import { listAt, stringAt, valueAt } from "../json.js";
import { parseStored, readJsonStore, withDatabase } from "./state-files.js";

/** What a stored cron job says of its model and level. */
export interface StoredJob {
  model?: string;
  thinking?: string;
}

function findInDatabase(file: string, id: string): unknown {
  return withDatabase(file, (query) => {
    // In the first releases with this database, the jobs are still in their file.
    if (query("SELECT name FROM sqlite_master WHERE name = 'cron_jobs'").length === 0) return undefined;

    const [row] = query("SELECT job_json FROM cron_jobs WHERE job_id = ?", id);
    return row && parseStored(String(row.job_json));
  });
}

function findInFile(file: string, id: string): unknown {
  return listAt(readJsonStore(file), ["jobs"]).find((job) => valueAt(job, ["id"]) === id);
}

/** Reads one job, and changes nothing. Undefined when no store has it. */
export function readCronJob({ value, stateDirs, home }: LoadedConfig, id: string): StoredJob | undefined {
  const configured = stringAt(value, ["cron", "store"]);
  const stores = stateDirs.flatMap((dir) => [
    join(dir, "state", "openclaw.sqlite"),
    configured ? expandHome(configured, home) : join(dir, "cron", "jobs.json"),
  ]);

  for (const file of stores.filter((store) => existsSync(store))) {
    let job: unknown;
    try {
      job = file.endsWith(".sqlite") ? findInDatabase(file, id) : findInFile(file, id);
    } catch (error) {
      throw new InputError(`Cannot read the cron jobs in ${file}: ${messageOf(error)}.`);
    }
    if (job)
      return { model: stringAt(job, ["payload", "model"]), thinking: stringAt(job, ["payload", "thinking"]) };
  }

  return undefined;
}
