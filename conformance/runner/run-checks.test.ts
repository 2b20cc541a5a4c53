import { setImmediate } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { referenceTarget } from "../targets/reference/index.js";
import { runChecks } from "./run-checks.js";

async function mostAtOnce(length, suite, expectMany) {
  let [busy, most] = [0, 0];
  async function run() {
    most = Math.max(most, ++busy);
    await setImmediate();
    busy--;
    return { status: "passed", mismatches: [], notes: [] };
  }
  const spec = specFor();
  const target = { ...referenceTarget(spec), concurrency: 4, defaultRuns: 10, expectMany };
  const checks = Array.from({ length }, (_, id) => ({ id, suite, rules: [], setupKey: "", run }));
  await runChecks({ target, spec, deviations: [], strict: false }, checks);
  return most;
}

it("runs as many checks at once as the target can play", async () => {
  expect(await mostAtOnce(3, "golden")).toBe(3);
  expect(await mostAtOnce(50, "golden")).toBe(4);
});

it("tells a target how many scenarios are coming, and opens as many as it then asks for", async () => {
  const expectMany = vi.fn(() => 7);
  expect(await mostAtOnce(20, "properties", expectMany)).toBe(7);
  expect(expectMany).toHaveBeenCalledWith(200);
});

it("does not count the wait for the target as a check's own time", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const spec = specFor();
  const target = { ...referenceTarget(spec), open: async () => vi.advanceTimersByTime(60_000) };
  async function run(trial) {
    await trial.target.open({});
    vi.advanceTimersByTime(250);
    return { status: "passed", mismatches: [], notes: [] };
  }
  const onResult = vi.fn();
  await runChecks({ target, spec }, [{ id: "a", suite: "golden", rules: [], setupKey: "", run }], onResult);
  expect(onResult.mock.calls[0][1].milliseconds).toBe(250);
});
