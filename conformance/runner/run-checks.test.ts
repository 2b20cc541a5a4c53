import { setImmediate } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { referenceTarget } from "../targets/reference/index.js";
import { runChecks } from "./run-checks.js";
import { playIn } from "./shared-plays.js";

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

it("plays a scenario once for the checks that wait for it together, and again for a later one", async () => {
  const spec = specFor();
  const reference = referenceTarget(spec);
  const target = { ...reference, open: vi.fn((...args) => reference.open(...args)), expectMany: () => 10 };
  const steps = [{ send: "hello" }];
  const model = "openai/gpt-5.5";
  const scenarios = [
    { model, steps },
    { steps, model },
    { model, steps, stored: { thinkingLevel: "low" } },
  ];
  const checks = scenarios.map((scenario, id) => ({
    id,
    suite: "golden",
    rules: [],
    setupKey: "",
    async run(trial) {
      const [{ requests }] = await playIn(trial, scenario);
      if (id === 0) await playIn(trial, scenario);
      return { status: "passed", mismatches: [], notes: [], reason: requests[0].body.reasoning.effort };
    },
  }));
  const onResult = vi.fn();
  const { cases } = await runChecks({ target, spec }, checks, onResult);
  expect(cases.map(({ reason }) => reason)).toEqual(["medium", "medium", "low"]);
  expect(target.open).toHaveBeenCalledTimes(3);
  expect(onResult.mock.calls.map(([{ id }, { played }]) => played === scenarios[id])).toEqual([
    true,
    true,
    true,
  ]);
});
