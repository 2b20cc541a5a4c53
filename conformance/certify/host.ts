import { TEST_MODEL } from "../protocol/scenario.js";
import { openOpenClaw, type OpenClawTarget } from "../targets/openclaw/index.js";
import type { Plugin } from "../targets/openclaw/install/plugin.js";
import { play } from "../targets/play.js";
import type { Job } from "./job.js";

/** The job's release, with these plugins. No gateway is started yet. */
export function openHost(
  { target, release, timeout, onProgress }: Job,
  plugins: Plugin[],
): Promise<OpenClawTarget> {
  return openOpenClaw(target, { plugins, located: release, stepSeconds: timeout, onProgress });
}

/** Throws if the host cannot start even without the plugin. */
export async function assertHostStarts(job: Job): Promise<void> {
  const host = await openHost(job, []);

  await play(host, { model: TEST_MODEL, steps: [] }).finally(() => host.close());
}
