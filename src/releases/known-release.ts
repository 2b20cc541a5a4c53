import type { Spec } from "../spec/revisions.js";
import type { Deviation } from "./deviation.js";
// The build writes this from the bundled baselines, which it checks on the way.
import deviationsByRelease from "./deviations.generated.json" with { type: "json" };

/** What is known of one release, beyond the rules of its page. */
export interface KnownRelease {
  version: string;
  /** Absent when no baseline is bundled for it, so that nothing is known either way. */
  deviations?: readonly Deviation[];
}

const DEVIATIONS: Record<string, unknown[] | undefined> = deviationsByRelease;

/** The release that answers under a spec are set beside: the one whose page is the revision's text. */
export function knownRelease({ ownRelease }: Spec): KnownRelease {
  return { version: ownRelease, deviations: DEVIATIONS[ownRelease] as Deviation[] | undefined };
}
