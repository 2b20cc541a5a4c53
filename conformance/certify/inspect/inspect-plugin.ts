import { messageOf } from "../../../src/errors.js";
import { isObject, listAt, valueAt, type JsonObject } from "../../../src/json.js";
import type { Finding } from "../../report/report.js";
import { FAKE_KEY } from "../../targets/openclaw/gateway/credentials.js";
import { TargetError } from "../../targets/target.js";
import { contextOf, selectModels, type CatalogModel } from "../catalog.js";
import type { Job } from "../job.js";
import { loadFailure, networkAttempts, unanswered } from "../plugin-findings.js";
import type { Inspection } from "./contract.js";
import { Inspector, InspectorLost } from "./inspector.js";

export interface InspectedModel extends CatalogModel {
  inspection: Inspection;
}

const HOST_SECONDS = 180;

/** Each provider's entry, from the manifest, else from `staticCatalog`, else from `catalog`. */
async function catalogEntries(
  inspector: Inspector,
  job: Job,
  providers: string[],
): Promise<Map<string, JsonObject>> {
  const entries = new Map<string, JsonObject>();
  for (const provider of providers) {
    let entry = valueAt(job.plugin.manifest, ["modelCatalog", "providers", provider]);
    for (const hook of ["staticCatalog", "catalog"] as const) {
      if (listAt(entry, ["models"]).length > 0) break;
      const found = await inspector
        .within(job.timeout)("runCatalog", { provider, hook, apiKey: FAKE_KEY })
        .catch((error: unknown) => {
          // Live discovery is bound to fail here.
          if (error instanceof InspectorLost) throw error;
        });
      entry = valueAt(found, [provider]) ?? entry;
    }
    entries.set(provider, isObject(entry) ? entry : {});
  }
  return entries;
}

async function inspectWith(inspector: Inspector, job: Job, findings: Finding[]): Promise<InspectedModel[]> {
  const { plugin, timeout, spec } = job;
  const call = inspector.within(timeout);
  const failure = (error: unknown): string => `${messageOf(error)}\n${inspector.log.tail()}`.trim();
  let doing = "loading";
  try {
    const providers = await call("loadPlugin", plugin);
    if (!plugin.providers.some((id) => providers.includes(id.toLowerCase()))) {
      const registered = providers.join(", ") || "no provider";
      throw new Error(
        `The manifest lists ${plugin.providers.join(", ")}, and the plugin registered ${registered}.`,
      );
    }
    const atLoad = inspector.attempts();
    doing = "listing its models";
    const entries = await catalogEntries(inspector, job, providers);
    const beforeHooks = new Set(inspector.attempts());

    const inspected: InspectedModel[] = [];
    for (const model of selectModels(entries, job.models)) {
      doing = `answering resolveThinkingProfile for ${model.ref}`;
      inspected.push({ ...model, inspection: await call("inspect", contextOf(model, spec)) });
    }
    await call("finish", undefined);
    const inHooks = inspector.attempts().filter((attempt) => !beforeHooks.has(attempt));
    findings.push(...networkAttempts([...atLoad, ...inHooks], "while it loads or gives its profile"));
    return inspected;
  } catch (error) {
    if (error instanceof InspectorLost) findings.push(unanswered(doing, failure(error)));
    else if (doing === "loading") findings.push(loadFailure(failure(error)));
    else throw error;
    return [];
  }
}

/** Loads the plugin, lists its models and asks its hooks. A plugin that fails at this has no models. */
export async function inspectPlugin(job: Job): Promise<{ models: InspectedModel[]; findings: Finding[] }> {
  const { release, plugin } = job;
  const inspector = new Inspector(release, plugin);
  try {
    await inspector
      .within(HOST_SECONDS)("loadHost", release.root)
      .catch((error: unknown) => {
        const cause = `${messageOf(error)}\n${inspector.log.tail()}`.trim();
        throw new TargetError(`The plugin loader of OpenClaw ${release.version} did not start: ${cause}`);
      });
    const findings: Finding[] = [];
    return { models: await inspectWith(inspector, job, findings), findings };
  } finally {
    await inspector.close();
  }
}
