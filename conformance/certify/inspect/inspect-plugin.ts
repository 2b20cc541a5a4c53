import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../src/errors.js";
import { valueAt, type JsonObject } from "../../../src/json.js";
import type { Finding } from "../../report/report.js";
import { pluginEnvironment, FAKE_KEY, keyEnvironment } from "../../targets/openclaw/gateway/credentials.js";
import type { Plugin } from "../../targets/openclaw/install/plugin.js";
import { TargetError } from "../../targets/target.js";
import { contextOf, listedModels, type CatalogModel } from "../catalog/model.js";
import { selectModels } from "../catalog/select-models.js";
import type { Job } from "../job.js";
import { emptyProvider, loadFailure, missingEntry, networkAttempts, unanswered } from "../plugin-findings.js";
import type { Inspection } from "./contract.js";
import { entryFiles } from "./entry-files.js";
import { Inspector, InspectorLost } from "./inspector.js";
import { listModels } from "./list-models.js";

export interface InspectedModel extends CatalogModel {
  inspection: Inspection;
  /** Whether a config sets its default level, over the profile's. */
  hasOwnDefault: boolean;
}

export interface InspectedPlugin {
  /** None if the plugin does not load or answer. */
  models: InspectedModel[];
  /** What its users' config has about it. */
  config: JsonObject;
  findings: Finding[];
}

const HOST_SECONDS = 180;

/** A plugin may tell its plans apart by the form of a key, so one that the user gave is the one that it gets. */
function keyFor(plugin: Plugin): string {
  const env = pluginEnvironment([plugin]);
  const keys = Object.keys(keyEnvironment([plugin])).map((name) => env[name]);

  return keys.find((key) => key !== FAKE_KEY) ?? FAKE_KEY;
}

/** Gives the providers that the plugin registers, and its command-line backends. */
async function load(inspector: Inspector, { plugin, timeout }: Job): Promise<string[]> {
  const request = { ...plugin, entries: entryFiles(plugin.root), apiKey: keyFor(plugin) };
  const registered = await inspector.within(timeout)("loadPlugin", request);
  const named = plugin.providers;
  if (named.some((id) => registered.includes(id))) return [...new Set([...registered, ...named])];

  const found = registered.join(", ") || "no provider";
  throw new Error(`The manifest lists ${plugin.providers.join(", ")}, and the plugin registered ${found}.`);
}

/** The host passes over an entry that is not there without a word. */
function whyNotLoaded({ root }: Plugin, evidence: string): Finding {
  const missing = entryFiles(root).find((file) => !existsSync(join(root, file)));

  return missing ? missingEntry(missing, evidence) : loadFailure(evidence);
}

/** Gives a function that lists what has been tried since. It goes by position, as a hook may repeat an earlier attempt. */
function watchAttempts(inspector: Inspector): () => string[] {
  const [requests, blocked] = [inspector.requests().length, inspector.blocked().length];

  return () => [...inspector.requests().slice(requests), ...inspector.blocked().slice(blocked)];
}

async function inspectWith(inspector: Inspector, job: Job): Promise<InspectedPlugin> {
  const { plugin, timeout, spec } = job;
  const call = inspector.within(timeout);
  let doing = "loading";
  try {
    const providers = await load(inspector, job);
    const atLoad = [...inspector.requests(), ...inspector.blocked()];

    doing = "listing its models";
    const { listings, config, findings } = await listModels(inspector, job, providers);
    const inHooks = watchAttempts(inspector);
    if (job.models.length === 0)
      findings.push(
        ...listings.filter((listing) => listedModels(listing, spec).length === 0).map(emptyProvider),
      );

    const models: InspectedModel[] = [];
    for (const model of selectModels(listings, job.models, spec)) {
      doing = `answering resolveThinkingProfile for ${model.ref}`;
      const inspection = await call("inspect", contextOf(model, spec));
      const ownDefault = valueAt(config, ["agents", "defaults", "models", model.ref, "params", "thinking"]);
      models.push({ ...model, inspection, hasOwnDefault: ownDefault !== undefined });
    }
    await call("finish", undefined);

    findings.push(...networkAttempts([...atLoad, ...inHooks()], "while it loads or gives its profile"));
    return { models, config, findings };
  } catch (error) {
    const evidence = `${messageOf(error)}\n${inspector.log.tail()}`.trim();
    if (error instanceof InspectorLost)
      return { models: [], config: {}, findings: [unanswered(doing, evidence)] };
    if (doing === "loading") return { models: [], config: {}, findings: [whyNotLoaded(plugin, evidence)] };
    throw error;
  }
}

/** Loads the plugin, lists its models and asks its hooks. */
export async function inspectPlugin(job: Job): Promise<InspectedPlugin> {
  const { release, plugin } = job;
  const inspector = new Inspector(release, plugin);
  try {
    await inspector
      .within(HOST_SECONDS)("loadHost", release.root)
      .catch((error: unknown) => {
        const cause = `${messageOf(error)}\n${inspector.log.tail()}`.trim();
        throw new TargetError(`The plugin loader of OpenClaw ${release.version} did not start: ${cause}`);
      });
    return await inspectWith(inspector, job);
  } finally {
    await inspector.close();
  }
}
