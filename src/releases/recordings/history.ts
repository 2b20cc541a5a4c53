import type { Auth } from "../../models/auth.js";
import { sameJson } from "../../same-json.js";
import { byRelease } from "../../spec/releases.js";
import type { Recording } from "./recording.js";
import { entriesOf, recordedProviders, shippedProvider, type ShippedProvider } from "./shipped.js";

/** Recorded releases, with none between them, on which a model's levels were the same. */
export interface Span {
  releases: string[];
  recording: Recording;
}

export interface ModelHistory {
  /** As `provider/id`. */
  model: string;
  auth: Auth;
  /** Oldest first. */
  spans: Span[];
}

const levelsOf = ({ menu, defaultLevel, levels }: Recording): unknown => ({ menu, defaultLevel, levels });

function spansOf(entries: { release: string; recording: Recording }[]): Span[] {
  const spans: Span[] = [];

  for (const { release, recording } of entries.toSorted((a, b) => byRelease(a.release, b.release))) {
    const last = spans.at(-1);
    if (last && sameJson(levelsOf(last.recording), levelsOf(recording))) last.releases.push(release);
    else spans.push({ releases: [release], recording });
  }
  return spans;
}

/** What each of a provider's models sent over the releases that it was recorded on. */
export function historiesOf(provider: string, file: ShippedProvider): ModelHistory[] {
  const byModel = Map.groupBy(entriesOf(file), ({ id }) => id);

  return [...byModel].flatMap(([id, entries]) =>
    [...Map.groupBy(entries, ({ auth }) => auth)].map(([auth, withAuth]) => ({
      model: `${provider}/${id}`,
      auth: auth as Auth,
      spans: spansOf(withAuth),
    })),
  );
}

/** Every model that has a shipped recording. */
export function shippedHistories(): ModelHistory[] {
  return recordedProviders()
    .flatMap((provider) => historiesOf(provider, shippedProvider(provider)))
    .sort((a, b) => a.model.localeCompare(b.model, "en"));
}
