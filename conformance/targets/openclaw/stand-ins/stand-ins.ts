import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SandboxPolicy } from "../../../sandbox/contract.js";
import { childScript } from "../../../sandbox/sandbox.js";

const SHELL = "idle-shell";

/**
 * Puts the `claude` program and a shell that runs nothing into `home`. The files are empty: OpenClaw looks for them,
 * and the sandbox starts Node in their place.
 */
export function writeStandIns(
  home: string,
): Pick<SandboxPolicy, "standIns"> & { env: Record<string, string> } {
  const standIns = { claude: [childScript("claude")], [SHELL]: ["--eval", "", "--"] };
  const folder = join(home, "bin");
  mkdirSync(folder);
  for (const name of Object.keys(standIns)) {
    writeFileSync(join(folder, process.platform === "win32" ? `${name}.exe` : name), "", { mode: 0o755 });
  }
  return { standIns, env: { PATH: folder, SHELL: join(folder, SHELL) } };
}
