const VERSION = /^(\d{4})\.(\d+)(?:\.(\d+))?(?:-(?:([a-z]+)\.?)?(\d+)?)?/;

/** The oldest release that thinkcheck can run. The gateway of an earlier one does not start in the harness. */
export const OLDEST_RELEASE = "2026.5.2";

export function isRelease(version: string): boolean {
  return VERSION.test(version);
}

/** Every question about a trait compares releases, and the same few come again and again. */
const sortKeys = new Map<string, number[]>();

/** Not semver: `2026.7.1-beta.2` comes before `2026.7.1`, but the correction `2026.7.1-2` comes after it. */
function sortKey(version: string): number[] {
  return sortKeys.getOrInsertComputed(version, () => {
    const [, year, month, day, stage, count] = VERSION.exec(version) ?? [];
    return [year, month, day, stage ? 0 : 1, count].map((part) => Number(part ?? 0));
  });
}

/** Sorts releases, oldest first. */
export function byRelease(version: string, other: string): number {
  const otherKey = sortKey(other);
  const difference = sortKey(version)
    .map((part, index) => part - otherKey[index]!)
    .find((part) => part !== 0);
  return difference ?? 0;
}

/** The releases from `since` up to, but not including, `before`. */
export interface ReleaseRange {
  since?: string;
  before?: string;
}

export function inRange(release: string, { since, before }: ReleaseRange): boolean {
  return (!since || byRelease(release, since) >= 0) && (!before || byRelease(release, before) < 0);
}
