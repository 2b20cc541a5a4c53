import { spawn } from "node:child_process";
import { InputError } from "../../../src/errors.js";
import { secretsIn, withoutSecrets } from "../../text/without-secrets.js";
import type { Target } from "../target.js";
import { adapterTarget, type Launcher } from "./adapter-target.js";
import { listenOnLoopback } from "./endpoint.js";
import { adapterSpawnOptions, addedVariables, secretsAmong } from "./spawn-options.js";

/** `exec:COMMAND`: a shell command that speaks the adapter protocol on its stdio. */
export async function openExec(name: string, revision?: string): Promise<Target> {
  const command = name.slice("exec:".length).trim();
  if (!command) throw new InputError(`exec: needs a command, as in "exec:python3 adapter.py".`);

  const added = addedVariables(command);
  const launcher: Launcher = {
    ...(await listenOnLoopback()),
    spawn: () => spawn(command, { ...adapterSpawnOptions(added), shell: true }),
    secrets: [...secretsAmong(added), ...secretsIn(command)],
  };
  return adapterTarget(withoutSecrets(name), launcher, revision);
}
