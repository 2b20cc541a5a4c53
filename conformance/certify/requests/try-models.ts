import pMap from "p-map";
import { messageOf } from "../../../src/errors.js";
import type { Finding, Payload } from "../../report/report.js";
import { PluginLoadError } from "../../targets/openclaw/added-plugins.js";
import { openOpenClaw, type OpenClawTarget } from "../../targets/openclaw/index.js";
import { play } from "../../targets/play.js";
import { ConfigRefusedError, TargetError } from "../../targets/target.js";
import { TEST_MODEL } from "../../protocol/scenario.js";
import type { InspectedModel } from "../inspect/inspect-plugin.js";
import type { Job } from "../job.js";
import { loadFailure, networkAttempts, unanswered } from "../plugin-findings.js";
import { liftClamp } from "./lift-clamp.js";
import { measure } from "./measure.js";
import { isStrayRequest } from "./play-levels.js";
import { requestFindings } from "./request-findings.js";

export interface Results {
  findings: Finding[];
  payloads: Payload[];
}

/** Another gateway pays for its start only after about this many models. */
const MODELS_PER_GATEWAY = 8;

function openHost(
  { target, plugin, timeout, onProgress }: Job,
  withPlugin: boolean,
): Promise<OpenClawTarget> {
  return openOpenClaw(target, {
    plugins: withPlugin && !plugin.bundled ? [plugin.root] : [],
    stepSeconds: timeout,
    onProgress,
  });
}

/** Throws if the host cannot start even without the plugin. */
async function assertHostStarts(job: Job): Promise<void> {
  const host = await openHost(job, false);
  await play(host, { model: TEST_MODEL, steps: [] }).finally(() => host.close());
}

function skipped(reason: string): Finding {
  return { check: "request.skipped", severity: "note", message: `no request was tried: ${reason}` };
}

async function tryModel(host: OpenClawTarget, job: Job, model: InspectedModel): Promise<Results> {
  const { spec, target } = job;
  const measurement = await measure(host, model, spec);
  const unclamped = await liftClamp(host, model, measurement.sendings, spec).catch((error: unknown) => {
    if (error instanceof ConfigRefusedError) return {};
    throw error;
  });
  return {
    findings: requestFindings({ ...measurement, unclamped, model, spec }),
    payloads: measurement.sendings.map(({ level, fields }) => ({ target, model: model.ref, level, fields })),
  };
}

async function tryAll(host: OpenClawTarget, job: Job, models: InspectedModel[]): Promise<Results[]> {
  // After a hang or a crash each further model would cost a new gateway, and most likely show the same.
  let hasFailed = false;
  const tryOne = async (model: InspectedModel): Promise<Results> => {
    const only = (finding: Finding): Results => ({
      findings: [{ ...finding, model: model.ref }],
      payloads: [],
    });
    const reason = hasFailed
      ? "the gateway failed on another model; name this one with -m"
      : host.whyNot?.({ model: model.ref, steps: [] });
    if (reason) return only(skipped(reason));
    job.onProgress(`Trying ${model.ref}`);
    try {
      return await tryModel(host, job, model);
    } catch (error) {
      // A catalog row may have keys that a host's config does not take, which is no fault of the plugin.
      if (error instanceof ConfigRefusedError) return only(skipped(messageOf(error).split("\n")[0]!));
      const isFirst = !hasFailed;
      hasFailed = true;
      if (!(error instanceof TargetError))
        return only(unanswered("the gateway runs its model", messageOf(error)));
      if (job.plugin.bundled) throw error;
      if (!(error instanceof PluginLoadError)) await assertHostStarts(job);
      return { findings: isFirst ? [loadFailure(error.message)] : [], payloads: [] };
    }
  };
  const concurrency = Math.min(host.concurrency, Math.ceil(models.length / MODELS_PER_GATEWAY));
  return pMap(models, tryOne, { concurrency });
}

/** Sends every level of every model through a real gateway that has the plugin loaded. */
export async function tryModels(job: Job, models: InspectedModel[]): Promise<Results> {
  const host = await openHost(job, true);
  try {
    const results = await tryAll(host, job, models);
    return {
      findings: [
        ...results.flatMap(({ findings }) => findings),
        ...networkAttempts(host.blocked().filter(isStrayRequest), "while the gateway runs"),
      ],
      payloads: results.flatMap(({ payloads }) => payloads),
    };
  } finally {
    await host.close();
  }
}
