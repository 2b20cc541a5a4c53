import { namedBaseline } from "../../conformance/baselines/named-baseline.js";
import { isOpenClawTarget } from "../../conformance/targets/open-target.js";
import { locatePlugin } from "../../conformance/targets/openclaw/install/plugin.js";
import { locateRelease } from "../../conformance/targets/openclaw/install/release.js";
import { InputError } from "../../src/errors.js";
import { showProgress } from "../progress.js";

export async function installAction(target: string, { plugin = [] }: { plugin?: string[] }): Promise<void> {
  if (!isOpenClawTarget(target)) {
    throw new InputError(`"${target}" is not an OpenClaw release. Name one, as in openclaw@2026.9.6.`);
  }
  const { version } = await locateRelease(target, showProgress);
  // `--baseline bundled` adds these by itself, and must work offline too.
  const ofBaseline = namedBaseline("bundled", version).plugins;
  for (const spec of new Set([...ofBaseline, ...plugin])) await locatePlugin(spec, showProgress);
  showProgress(`${target} is ready.`);
}
