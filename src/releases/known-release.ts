import type { Deviation } from "./deviation.js";
import { recordedReleases } from "./recordings/shipped.js";
import { releaseDeviations } from "./release-deviations.js";

/** What is known of one release, beyond the rules of its page. */
export interface KnownRelease {
  version: string;
  /** Whether thinkcheck ships deviations or recordings of this very release. */
  isChecked: boolean;
  /** The release whose deviations stand in: this one, else the nearest that has a list. */
  listed: string;
  deviations: readonly Deviation[];
}

export function knownRelease(version: string): KnownRelease {
  const { listed, deviations } = releaseDeviations(version);

  return {
    version,
    isChecked: listed === version || recordedReleases().includes(version),
    listed,
    deviations,
  };
}
