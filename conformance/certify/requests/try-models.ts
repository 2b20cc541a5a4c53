import pMap from "p-map";
import { messageOf } from "../../../src/errors.js";
import type { JsonObject } from "../../../src/json.js";
import type { Finding } from "../../report/report.js";
import { PluginLoadError } from "../../targets/openclaw/added-plugins.js";
import type { OpenClawTarget } from "../../targets/openclaw/index.js";
import { play } from "../../targets/play.js";
import { ConfigRefusedError, TargetError } from "../../targets/target.js";
import { factsOf } from "../catalog/agreement.js";
import { declaring, lifting } from "../catalog/configs.js";
import { routeOf, unusableUrl } from "../catalog/route.js";
import { assertHostStarts } from "../host.js";
import type { InspectedModel } from "../inspect/inspect-plugin.js";
import type { Job } from "../job.js";
import { loadFailure, noRoute, skipped, unanswered } from "../plugin-findings.js";
import { payloadsOf, type Results, type Tally } from "../tally.js";
import { measure, type Trial } from "./measure.js";
import { requestFindings } from "./request-findings.js";
import { contractFor } from "./vendor-contract.js";

/** Up to this many models, each gets the long conversation. In a larger catalog, the first of each kind does. */
const MOST_LONG_CONVERSATIONS = 12;

/** Enough to keep every gateway busy. Those that need another config wait for the rest, so more would stall the count. */
const MODELS_AT_ONCE = 24;

/** A model costs about as much as this many of a run's scenarios. */
const SCENARIOS_PER_MODEL = 3;

const AFTER_FAILURE = "the gateway failed before this model was done; name it with -m";

function kindOf({ provider, row, inspection }: InspectedModel): string {
  return JSON.stringify([provider, factsOf(row, inspection.context.api), inspection.answer]);
}

/** A refused config costs a gateway, so the first model that needs one tries it for all. */
function triedOnce(
  host: OpenClawTarget,
  model: string,
  config: JsonObject,
): () => Promise<JsonObject | undefined> {
  let tried: Promise<JsonObject> | undefined;

  return async () => {
    if (Object.keys(config).length === 0) return undefined;
    return (tried ??= play(host, { model, config, steps: [] }).then(() => config));
  };
}

async function judged(trial: Trial, target: string): Promise<Results> {
  const { model, spec, contract } = trial;
  const measurement = await measure(trial);
  if (measurement.sendings.length === 0 && measurement.unmocked.length === 0 && !routeOf(model))
    return { findings: [noRoute(model, measurement.silent[0]?.reply)], payloads: [] };

  return {
    findings: requestFindings(
      { ...measurement, contract, hosted: { ...measurement, model, spec } },
      model.ref,
    ),
    payloads: payloadsOf(target, model.ref, measurement.sendings),
  };
}

/** Talks to every model at every level through a real gateway, and adds each to the tally as it is done. */
export async function tryModels(
  host: OpenClawTarget,
  job: Job,
  { models, config }: { models: InspectedModel[]; config: JsonObject },
  tally: Tally,
): Promise<void> {
  const { spec } = job;
  const playable = models.filter((model) => unusableUrl(model) === undefined);
  const first = playable[0]?.ref ?? "";
  const configs = {
    asOnboarded: triedOnce(host, first, config),
    declaring: triedOnce(host, first, declaring(config, playable, spec)),
    lifting: triedOnce(host, first, lifting(config, playable, spec)),
  };
  const kinds = models.map(kindOf);
  let hasFailed = false;

  async function failureOf(error: unknown, model: string): Promise<Finding[]> {
    // A catalog row may have keys that a host's config does not take, which is no fault of the plugin.
    if (error instanceof ConfigRefusedError) return [skipped(model, messageOf(error).replace(/\n.*/s, ""))];
    if (hasFailed) return [skipped(model, AFTER_FAILURE)];

    // After a hang or a crash each further model would cost a new gateway, and most likely show the same.
    hasFailed = true;
    await host.close();
    if (!(error instanceof TargetError))
      return [{ ...unanswered("the gateway runs its model", messageOf(error)), model }];
    if (job.plugin.bundled) throw error;
    if (!(error instanceof PluginLoadError)) await assertHostStarts(job);
    return [loadFailure(error.message)];
  }

  async function tryOne(model: InspectedModel, index: number): Promise<Results> {
    const { ref } = model;
    if (!playable.includes(model)) return { findings: [noRoute(model)], payloads: [] };

    const reason = hasFailed ? AFTER_FAILURE : host.whyNot?.({ model: ref, steps: [] });
    if (reason) return { findings: [skipped(ref, reason)], payloads: [] };

    const contract = contractFor(job.setup.contracts, model);
    // Only the long conversation turns fast mode on.
    const needsFast = Object.keys(contract.fast ?? {}).length > 0;
    const isLong =
      needsFast || models.length <= MOST_LONG_CONVERSATIONS || kinds.indexOf(kindOf(model)) === index;
    return judged({ target: host, spec, model, contract, isLong, configs }, job.target).catch(
      async (error: unknown) => ({
        findings: await failureOf(error, ref),
        payloads: [],
      }),
    );
  }

  host.expectMany?.(models.length * SCENARIOS_PER_MODEL);
  host.chooseOnSessions(playable.map(({ ref }) => ref));
  await pMap(models, async (model, index) => tally.finish(model.ref, await tryOne(model, index)), {
    concurrency: MODELS_AT_ONCE,
  });
}
