import type { Finding } from "../report/report.js";
import type { OpenClawTarget } from "../targets/openclaw/index.js";
import { agreement } from "./catalog/agreement.js";
import { findingsOf } from "./check.js";
import { openHost } from "./host.js";
import { inspectPlugin, type InspectedModel } from "./inspect/inspect-plugin.js";
import type { Job } from "./job.js";
import { networkAttempts } from "./plugin-findings.js";
import { answersNone } from "./profile/answers-none.js";
import { profileFindings } from "./profile/profile-findings.js";
import { isStrayRequest } from "./requests/transcript.js";
import { tryModels } from "./requests/try-models.js";
import { assertContractsApply } from "./requests/vendor-contract.js";
import type { Tally } from "./tally.js";

/** A host cannot build a menu from a hook that fails one of these, so it would only show the same fault again. */
const FATAL_CHECKS = ["profile.synchronous", "profile.shape"];

function isUsable({ ref, inspection }: InspectedModel, findings: readonly Finding[]): boolean {
  return (
    inspection.answer.thrown === undefined &&
    !findings.some(({ check, model }) => model === ref && FATAL_CHECKS.includes(check))
  );
}

/** Runs the checks on a host that has the plugin. Without a host, no request is sent. */
async function certifyOn(host: OpenClawTarget | undefined, job: Job, tally: Tally): Promise<void> {
  job.onProgress(`Loading ${job.plugin.id} on OpenClaw ${job.release.version}`);
  const { models, config, findings } = await inspectPlugin(job);
  const hooked = models.flatMap(({ inspection }) => (inspection.hasHook ? [inspection] : []));
  if (job.models.length === 0) {
    assertContractsApply(job.setup.contracts, models);
    findings.push(...answersNone(hooked));
  }
  for (const model of models) {
    findings.push(
      ...findingsOf([agreement], model, model.ref),
      ...profileFindings({ ...model.inspection, spec: job.spec }),
    );
  }

  const usable = host ? models.filter((model) => isUsable(model, findings)) : [];
  tally.profiles = models.length;
  tally.add(findings);
  tally.expect(usable.map(({ ref }) => ref));
  if (host && usable.length > 0) await tryModels(host, job, { models: usable, config }, tally);
}

/** Runs every check on one plugin and one release. */
export async function certifyPlugin(job: Job, tally: Tally): Promise<void> {
  if (job.profileOnly) return certifyOn(undefined, job, tally);

  const host = await openHost(job, [job.plugin]);
  try {
    host.startAhead();
    await certifyOn(host, job, tally);
    tally.add(networkAttempts(host.blocked().filter(isStrayRequest), "while the gateway runs"));
  } finally {
    await host.close();
  }
}
