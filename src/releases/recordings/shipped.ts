import { existsSync, readFileSync } from "node:fs";
import { valueAt } from "../../json.js";
import type { Auth } from "../../models/auth.js";
import type { ModelRef } from "../../models/catalog.js";
import { packagePath } from "../../package-root.js";
import type { ProviderFacts, Recording } from "./recording.js";

/** `recordings/index.json`. */
export interface ShippedIndex {
  version: number;
  /** Oldest first. */
  releases: string[];
  providers: string[];
}

/** `recordings/providers/ID.json`. Each thing is stored once, with the releases that it holds for. */
export interface ShippedProvider {
  facts: { releases: string[]; facts: ProviderFacts }[];
  recordings: {
    /** The releases, by model id. */
    models: Record<string, string[]>;
    auth: Auth;
    recording: Recording;
  }[];
}

/** One model on one release. */
export interface ShippedEntry {
  id: string;
  auth: Auth;
  release: string;
  recording: Recording;
}

export function entriesOf({ recordings }: ShippedProvider): ShippedEntry[] {
  return recordings.flatMap(({ models, auth, recording }) =>
    Object.entries(models).flatMap(([id, releases]) =>
      releases.map((release) => ({ id, auth, recording, release })),
    ),
  );
}

const NOTHING: ShippedProvider = { facts: [], recordings: [] };

const files = new Map<string, unknown>();

function readOnce(...segments: string[]): unknown {
  return files.getOrInsertComputed(segments.join("/"), () => {
    const file = packagePath("recordings", ...segments);
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  });
}

function shippedIndex(): ShippedIndex {
  return readOnce("index.json") as ShippedIndex;
}

export function shippedProvider(provider: string): ShippedProvider {
  const isKnown = shippedIndex().providers.includes(provider);
  return isKnown ? (readOnce("providers", `${provider}.json`) as ShippedProvider) : NOTHING;
}

export function recordedProviders(): readonly string[] {
  return shippedIndex().providers;
}

/** The releases that have shipped recordings, oldest first. */
export function recordedReleases(): readonly string[] {
  return shippedIndex().releases;
}

/** Undefined when the release neither bundles the provider nor names an official plugin for it, or is not recorded. */
export function providerFacts(release: string, provider: string): ProviderFacts | undefined {
  return shippedProvider(provider).facts.find(({ releases }) => releases.includes(release))?.facts;
}

/** The models that have a shipped recording. Without a provider, it reads every provider's file. */
export function recordedModels(release: string, provider?: string): ModelRef[] {
  return (provider === undefined ? recordedProviders() : [provider]).flatMap((name) => {
    const ids = shippedProvider(name)
      .recordings.flatMap(({ models }) => Object.entries(models))
      .flatMap(([id, releases]) => (releases.includes(release) ? [id] : []));
    return [...new Set(ids)].sort().map((id) => ({ provider: name, id }));
  });
}

/** What a model does when the config says nothing about it. `findRecording` takes the config into account. */
export function shippedRecording(
  release: string,
  { provider, id }: ModelRef,
  auth: Auth = "api-key",
): Recording | undefined {
  return shippedProvider(provider).recordings.find(
    (entry) =>
      entry.auth === auth && (valueAt(entry.models, [id]) as string[] | undefined)?.includes(release),
  )?.recording;
}
