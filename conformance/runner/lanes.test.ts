import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inLanes } from "./lanes.js";

const upTo = (length) => Array.from({ length }, (_, index) => index);

describe("inLanes", () => {
  it("does each item once, with no more workers than asked for", async () => {
    const property = fc.asyncProperty(
      fc.array(fc.nat(4)),
      fc.integer({ min: 1, max: 6 }),
      async (costs, workers) => {
        const done = [];
        let [busy, most] = [0, 0];
        await inLanes(upTo(costs.length), workers, async (item) => {
          most = Math.max(most, ++busy);
          for (let tick = 0; tick <= costs[item]; tick++) await setImmediate();
          busy--;
          done.push(item);
        });
        expect(done.sort((a, b) => a - b)).toEqual(upTo(costs.length));
        expect(most).toBe(Math.min(workers, costs.length));
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  it("keeps neighbours with one worker", async () => {
    const started = [];
    await inLanes(upTo(8), 2, async (item) => void started.push(item));
    expect(started).toEqual([0, 4, 1, 5, 2, 6, 3, 7]);
  });

  it("starts nothing more after a failure", async () => {
    const started = [];
    const work = async (item) => {
      started.push(item);
      if (item === 0) throw new Error("broken");
      await setImmediate();
    };
    await expect(inLanes(upTo(8), 2, work)).rejects.toThrow("broken");
    await setImmediate();
    expect(started).toEqual([0, 4]);
  });
});
