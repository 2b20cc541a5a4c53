import type { Spec } from "../spec/revisions.js";
import type { Deviation } from "./deviation.js";
import { releaseDeviations } from "./release-deviations.js";

/** What is known of one release, beyond the rules of its page. */
export interface KnownRelease {
  version: string;
  /** Absent when no baseline is bundled for it, so that nothing is known either way. */
  deviations?: readonly Deviation[];
}

/** The release that answers under a spec are set beside: the one whose page is the revision's text. */
export function knownRelease({ ownRelease }: Spec): KnownRelease {
  const { listed, deviations } = releaseDeviations(ownRelease);
  return { version: ownRelease, deviations: listed === ownRelease ? deviations : undefined };
}
