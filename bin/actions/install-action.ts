import { isOpenClawTarget } from "../../conformance/targets/open-target.js";
import { installOpenClaw } from "../../conformance/targets/openclaw/index.js";
import { InputError } from "../../src/errors.js";
import { showProgress } from "../progress.js";

export async function installAction(target: string, { plugin = [] }: { plugin?: string[] }): Promise<void> {
  if (!isOpenClawTarget(target)) {
    throw new InputError(`"${target}" is not an OpenClaw release. Name one, as in openclaw@2026.9.6.`);
  }
  await installOpenClaw(target, { plugins: plugin, onProgress: showProgress });
  showProgress(`${target} is ready.`);
}
