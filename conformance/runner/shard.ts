import type { Check } from "./check.js";
import { bySetup } from "./run-checks.js";

/**
 * The positions of one shard's checks. Each suite is dealt out evenly, in runs of neighbouring setups, so that a
 * shard changes its target's config no more often than it must.
 */
export function shardPositions(checks: readonly Check[], index: number, count: number): number[] {
  const numbered = checks.map(({ suite, setupKey }, position) => ({ suite, setupKey, position }));
  return [...Map.groupBy(numbered, ({ suite }) => suite).values()]
    .flatMap((suite) => {
      const edge = (shard: number): number => Math.ceil((suite.length * shard) / count);
      return suite.sort(bySetup).slice(edge(index - 1), edge(index));
    })
    .map(({ position }) => position)
    .sort((a, b) => a - b);
}
