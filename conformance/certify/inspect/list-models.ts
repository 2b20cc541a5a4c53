import { isObject, valueAt, withoutUndefined, type JsonObject } from "../../../src/json.js";
import type { Finding } from "../../report/report.js";
import { listed } from "../../reporters/wording.js";
import { merged } from "../../targets/openclaw/gateway/merged.js";
import type { Listing } from "../catalog/model.js";
import type { Job } from "../job.js";
import { notOnboarded } from "../plugin-findings.js";
import type { Attempt } from "./contract.js";
import type { Inspector } from "./inspector.js";
import { partAbout } from "./plugin-config.js";

export interface Catalog {
  listings: Listing[];
  /** What a user has after onboarding, with the user's own config over it. */
  config: JsonObject;
  findings: Finding[];
}

function entryAt(root: unknown, path: string[]): JsonObject | undefined {
  const entry = valueAt(root, path);

  return isObject(entry) ? entry : undefined;
}

function obstaclesOf(name: string, { failure, unset }: Attempt): string[] {
  return [
    ...(failure ? [`Its ${name} failed: ${failure}`] : []),
    ...(unset.length > 0 ? [`Its ${name} found no value for ${listed(unset, 5)}.`] : []),
  ];
}

/** Asks every source of rows about each provider. */
export async function listModels(inspector: Inspector, job: Job, providers: string[]): Promise<Catalog> {
  const { plugin, timeout } = job;
  const call = inspector.within(timeout);
  const own = partAbout(job.setup.config, plugin.id, providers);
  const listings: Listing[] = [];
  const findings: Finding[] = [];
  let onboarded: JsonObject = {};

  for (const provider of providers) {
    const earlier = inspector.requests().length;
    const request = { provider, config: own, seconds: timeout / 2 };
    const fixed = await call("runCatalog", { ...request, hook: "staticCatalog" });
    const live = await call("runCatalog", { ...request, hook: "catalog" });
    const fetched = new Set(inspector.requests().slice(earlier));
    const onboarding = await call("onboard", request);
    const written = partAbout(onboarding.value, plugin.id, providers);

    onboarded = merged(written, onboarded);
    if (onboarding.failure) findings.push(notOnboarded(provider, onboarding.failure));
    listings.push({
      provider,
      entries: withoutUndefined({
        config: entryAt(own, ["models", "providers", provider]),
        onboarding: entryAt(onboarded, ["models", "providers", provider]),
        manifest: entryAt(plugin.manifest, ["modelCatalog", "providers", provider]),
        staticCatalog: entryAt(fixed.value, [provider]),
        catalog: entryAt(live.value, [provider]),
      }),
      obstacles: [
        ...obstaclesOf("staticCatalog", fixed),
        ...obstaclesOf("catalog", live),
        ...(fetched.size > 0 ? [`Its catalog asked for ${listed([...fetched])}.`] : []),
        ...(onboarding.failure ? [`Its onboarding could not be run: ${onboarding.failure}`] : []),
      ],
    });
  }
  return { listings, config: merged(onboarded, own), findings };
}
