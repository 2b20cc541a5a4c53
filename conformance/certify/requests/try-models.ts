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
import { loadFailure, noRoute, refusedConfig, skipped, unanswered } from "../plugin-findings.js";
import { payloadsOf, type Results, type Tally } from "../tally.js";
import { measure, type ConfigSource, type Trial } from "./measure.js";
import { requestFindings } from "./request-findings.js";
import type { Measurement } from "./subject.js";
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
function triedOnce(host: OpenClawTarget, model: string, config: JsonObject): ConfigSource {
  let tried: Promise<JsonObject> | undefined;

  return async () => {
    if (Object.keys(config).length === 0) return undefined;
    return (tried ??= play(host, { model, config, steps: [] }).then(() => config));
  };
}

/** One row that the host refuses spoils the config of all, so each model then tries one with only its own. */
function sharedOrOwn(
  host: OpenClawTarget,
  models: InspectedModel[],
  configFor: (models: InspectedModel[]) => JsonObject,
): (model: InspectedModel) => ConfigSource {
  const shared = triedOnce(host, models[0]?.ref ?? "", configFor(models));

  return (model) => {
    const own = triedOnce(host, model.ref, configFor([model]));
    return () =>
      shared().catch((error: unknown) => {
        if (error instanceof ConfigRefusedError && models.length > 1) return own();
        throw error;
      });
  };
}

function judged({ model, spec, contract }: Trial, measurement: Measurement, target: string): Results {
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
  const asOnboarded = triedOnce(host, playable[0]?.ref ?? "", config);
  const declaringFor = sharedOrOwn(host, playable, (some) => declaring(config, some, spec));
  const liftingFor = sharedOrOwn(host, playable, (some) => lifting(config, some, spec));
  const kinds = models.map(kindOf);
  let hasFailed = false;

  async function failureOf(error: unknown, model: string): Promise<Finding[]> {
    // A catalog row may have keys that a host's config does not take, which is no fault of the plugin.
    if (error instanceof ConfigRefusedError) return [refusedConfig(model, messageOf(error))];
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
    const configs = { asOnboarded, declaring: declaringFor(model), lifting: liftingFor(model) };
    const trial = { target: host, spec, model, contract, isLong, configs };
    // Only a failure to measure can be the plugin's. One in judging is a bug here.
    return measure(trial).then(
      (measurement) => judged(trial, measurement, job.target),
      async (error: unknown) => ({ findings: await failureOf(error, ref), payloads: [] }),
    );
  }

  host.expectMany?.(models.length * SCENARIOS_PER_MODEL);
  host.chooseOnSessions(playable.map(({ ref }) => ref));
  await pMap(models, async (model, index) => tally.finish(model.ref, await tryOne(model, index)), {
    concurrency: MODELS_AT_ONCE,
  });
}
