import { inspectPlugin } from "./inspect/inspect-plugin.js";
import type { Job } from "./job.js";
import { profileFindings } from "./profile/profile-findings.js";
import { tryModels, type Results } from "./requests/try-models.js";

/** A host cannot build a menu from a hook that fails one of these, so it would only show the same fault again. */
const FATAL_CHECKS = ["profile.synchronous", "profile.shape"];

/** Runs every check on one plugin and one host. */
export async function certifyPlugin(job: Job): Promise<Results> {
  const { spec, target } = job;
  job.onProgress(`Loading ${job.plugin.id} on OpenClaw ${job.release.version}`);
  const { models, findings } = await inspectPlugin(job);
  findings.push(...models.flatMap(({ inspection }) => profileFindings({ ...inspection, spec })));

  const usable = models.filter(
    ({ ref, inspection }) =>
      inspection.answer.thrown === undefined &&
      !findings.some(({ check, model }) => model === ref && FATAL_CHECKS.includes(check)),
  );
  const tried = usable.length > 0 ? await tryModels(job, usable) : { findings: [], payloads: [] };
  return {
    findings: [...findings, ...tried.findings].map((finding) => ({ ...finding, target })),
    payloads: tried.payloads,
  };
}
