import { spawn } from "node:child_process";
import { InputError } from "../../../src/errors.js";
import type { Target } from "../target.js";
import { adapterTarget } from "./adapter-target.js";
import { listenOnLoopback } from "./endpoint.js";
import { adapterSpawnOptions } from "./spawn-options.js";

/** `exec:COMMAND`: a shell command that speaks the adapter protocol on its stdio. */
export async function openExec(name: string, revision?: string): Promise<Target> {
  const command = name.slice("exec:".length).trim();
  if (!command) throw new InputError(`exec: needs a command, as in "exec:python3 adapter.py".`);
  const endpoint = await listenOnLoopback();
  return adapterTarget(
    name,
    { ...endpoint, spawn: () => spawn(command, { ...adapterSpawnOptions(), shell: true }) },
    revision,
  );
}
