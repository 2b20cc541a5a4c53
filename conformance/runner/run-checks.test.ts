import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { referenceTarget } from "../targets/reference/index.js";
import { runChecks } from "./run-checks.js";

it.each([
  [3, "golden", undefined, 3],
  [30, "golden", 30, 1],
  [31, "golden", 30, 2],
  [4, "properties", 30, 2],
  [500, "golden", 30, 4],
])(
  "gives %i %s checks, at %s scenarios a worker, %i workers",
  async (length, suite, scenariosPerWorker, workers) => {
    let [busy, most] = [0, 0];
    async function run() {
      most = Math.max(most, ++busy);
      await setImmediate();
      busy--;
      return { status: "passed", mismatches: [], notes: [] };
    }
    const spec = specFor();
    const target = { ...referenceTarget(spec), concurrency: 4, defaultRuns: 10, scenariosPerWorker };
    const checks = Array.from({ length }, (_, id) => ({ id, suite, rules: [], setupKey: "", run }));
    await runChecks({ target, spec, deviations: [], strict: false }, checks);
    expect(most).toBe(workers);
  },
);
