import { MEGABYTE } from "../../../../src/read-input.js";
import { hasTrait } from "../../../../src/spec/traits.js";

/**
 * A gateway's memory grows with every config reload, and a new one costs as much as fifty turns. So one may take more
 * than its share while others take less.
 */
const MEMORY_SHARE = 1700 * MEGABYTE;
const MOST_MEMORY = 2100 * MEGABYTE;

/** With more of its heap in use, a gateway spends much of its time collecting garbage, and may run out. */
export const FULL_HEAP = 0.8;

/** Whether a gateway of this size must go. `sizes` has those of all gateways, its own included. */
export function isTooLarge(size: number, sizes: readonly number[], isOnlyGateway: boolean): boolean {
  if (isOnlyGateway) return size > 2 * MEMORY_SHARE;

  const total = sizes.reduce((sum, other) => sum + other, 0);
  return size > MOST_MEMORY || (size > MEMORY_SHARE && total > MEMORY_SHARE * sizes.length);
}

/**
 * Node's flags for a gateway's heap. Lower ceilings make V8 collect sooner, so that a gateway lasts longer. That costs
 * about a fifth of its time, which a run's only gateway saves by taking the memory of two.
 */
export function heapFlags(version: string, isOnlyGateway: boolean): string[] {
  if (isOnlyGateway) {
    return [
      "--max-old-space-size=3000",
      "--max-semi-space-size=64",
      "--min-semi-space-size=16",
      "--initial-old-space-size=512",
    ];
  }
  // Each thread has a young heap of its own.
  return ["--max-old-space-size=1536", `--max-semi-space-size=${hasTrait(version, "manyThreads") ? 4 : 32}`];
}
