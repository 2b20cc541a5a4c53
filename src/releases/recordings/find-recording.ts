import type { JsonObject } from "../../json.js";
import type { Auth } from "../../models/auth.js";
import type { Model } from "../../models/model.js";
import type { InstalledPlugin } from "./installed-plugins.js";
import { setupOf } from "./model-setup.js";
import { ownRecording, type RecordingKey } from "./own.js";
import type { Recording } from "./recording.js";
import { restatesCatalog } from "./restates-catalog.js";
import { providerFacts, shippedRecording } from "./shipped.js";

/** A subscription's token takes these to another host, with models and fields of its own. */
const ROUTED_BY_AUTH = ["openai", "xai"];

/** A `Context` has all of this. */
export interface RecordingSubject {
  config: JsonObject;
  model: Model;
  auth: Auth;
}

export interface FoundRecording extends Recording {
  source: "own" | "shipped";
  /** The `NAME@VERSION` of each added plugin that it was made with. */
  plugins: string[];
  /** It was made without the config's settings for the model, which say no more than the catalog does. */
  isOfCatalogRow?: true;
}

export function keyOf(release: string, { config, model, auth }: RecordingSubject): RecordingKey {
  return { release, model: model.ref, auth, setup: setupOf(config, model) };
}

function findShipped(
  { release, auth }: RecordingKey,
  model: Model,
  pluginLabels: readonly string[],
): FoundRecording | undefined {
  const { recordedWith } = providerFacts(release, model.provider) ?? {};
  if (pluginLabels.some((label) => label !== recordedWith)) return undefined;

  const origin = { source: "shipped" as const, plugins: recordedWith ? [recordedWith] : [] };
  const exact = shippedRecording(release, model, auth);
  if (exact || ROUTED_BY_AUTH.includes(model.provider)) return exact && { ...exact, ...origin };

  // Elsewhere the kind of credential bears only on fast mode.
  const withKey = shippedRecording(release, model);
  return withKey && { ...withKey, fast: undefined, ...origin };
}

/**
 * The recording that is valid for this model in this config: the user's own, else a shipped one. A shipped one never
 * answers for a model that the config sets up in its own way, or that has another version of its plugin.
 */
export function findRecording(
  release: string,
  subject: RecordingSubject,
  installed: readonly InstalledPlugin[] = [],
): FoundRecording | undefined {
  const key = keyOf(release, subject);
  const labels = installed
    .filter(({ providers }) => providers.includes(subject.model.provider))
    .map(({ label }) => label);
  const own = ownRecording(key, labels);

  if (own) return { ...own.recording, source: "own", plugins: own.plugins.map(({ label }) => label) };

  const shipped = findShipped(key, subject.model, labels);
  if (!shipped || Object.keys(key.setup).length === 0) return shipped;
  return restatesCatalog(release, key.setup, shipped) ? { ...shipped, isOfCatalogRow: true } : undefined;
}
