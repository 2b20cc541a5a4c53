import { inRange } from "../spec/releases.js";
import type { Deviation } from "./deviation.js";
// The build writes this from `releases/`, which it checks on the way.
import generated from "./deviations.generated.json" with { type: "json" };

/** Each deviation once, and for each release, oldest first, the positions of its own. */
export interface DeviationIndex {
  deviations: Deviation[];
  releases: { version: string; whole: boolean; deviations: number[] }[];
}

const INDEX = generated as unknown as DeviationIndex;

export interface ReleaseDeviations {
  /** The release whose deviations these are: the one asked for, else the nearest earlier one, else the oldest. */
  listed: string;
  /** Whether the whole suite was run on `listed`. If not, some deviations are inferred from its neighbours. */
  whole: boolean;
  deviations: readonly Deviation[];
}

/** The releases whose deviations ship with thinkcheck, oldest first. */
export function listedReleases(): string[] {
  return INDEX.releases.map(({ version }) => version);
}

/** The known deviations of any release. */
export function releaseDeviations(release: string): ReleaseDeviations {
  const { version, whole, deviations } = INDEX.releases.reduce((nearest, each) =>
    inRange(release, { since: each.version }) ? each : nearest,
  );
  return { listed: version, whole, deviations: deviations.flatMap((at) => INDEX.deviations[at] ?? []) };
}
