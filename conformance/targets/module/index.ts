import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../../src/errors.js";
import { withHome } from "../../files/paths.js";
import { adapterTarget, type Launcher } from "../exec/adapter-target.js";
import { adapterSpawnOptions, addedVariables, secretsAmong } from "../exec/spawn-options.js";
import { connectRpc } from "../../sandbox/rpc.js";
import { childScript, servedBy } from "../../sandbox/sandbox.js";
import type { Target } from "../target.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";

const unserved: ProviderFetch = async () => new Response(null, { status: 404 });

/** `module:FILE`. It runs in a process of its own, so that a crash or an endless loop costs one scenario. */
export function openModule(name: string, revision?: string): Promise<Target> {
  const file = resolve(withHome(name.slice("module:".length)));
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError(
      `${file} is not a file. Name a JavaScript or TypeScript file, as in module:adapter.ts.`,
    );

  let providerFetch = unserved;
  const added = addedVariables();
  const launcher: Launcher = {
    secrets: secretsAmong(added),
    spawn() {
      const child = spawn(process.execPath, [childScript("module-host"), file], {
        ...adapterSpawnOptions(added),
        stdio: ["pipe", "pipe", "pipe", "ipc"],
      });
      connectRpc(child, { fetch: servedBy((request) => providerFetch(request)) });
      return child;
    },
    serve(next) {
      providerFetch = next;
      // Its sockets are intercepted, so the providers' URLs need no prefix.
      return "";
    },
  };
  return adapterTarget(name, launcher, revision);
}
