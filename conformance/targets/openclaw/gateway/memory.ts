import { totalmem } from "node:os";
import { MEGABYTE } from "../../../../src/read-input.js";
import { hasTrait } from "../../../../src/spec/traits.js";

/**
 * A gateway's memory grows with every config reload, and a new one costs as much as fifty turns. So one may take more
 * than its share while others take less.
 */
const MEMORY_SHARE = 2300 * MEGABYTE;
const MOST_MEMORY = 2600 * MEGABYTE;
const ONLY_GATEWAY_MEMORY = 3400 * MEGABYTE;

/** With more of its heap in use, a gateway spends much of its time collecting garbage, and may run out. */
export const FULL_HEAP = 0.8;

/** How many gateways fit in the memory of this machine or container, with room for all else. */
export function gatewaysThatFit(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);

  return Math.max(1, Math.floor((0.8 * memory) / MEMORY_SHARE));
}

/** Whether a gateway of this size must go. `sizes` has those of all gateways, its own included. */
export function isTooLarge(size: number, sizes: readonly number[], isOnlyGateway: boolean): boolean {
  if (isOnlyGateway) return size > ONLY_GATEWAY_MEMORY;

  const total = sizes.reduce((sum, other) => sum + other, 0);
  return size > MOST_MEMORY || (size > MEMORY_SHARE && total > MEMORY_SHARE * sizes.length);
}

/**
 * Node's flags for a gateway's heap. Left to itself, V8 collects each thread's heap many times while it loads
 * OpenClaw's code. The ceilings keep a gateway small for longer, and a run's only gateway has higher ones.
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
  const youngHeap = hasTrait(version, "manyThreads") ? 8 : 32;
  return [
    "--max-old-space-size=1536",
    `--max-semi-space-size=${youngHeap}`,
    "--min-semi-space-size=8",
    "--initial-old-space-size=200",
    "--heap-growing-percent=60",
    "--no-memory-reducer",
  ];
}
