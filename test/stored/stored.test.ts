// The files beside this one are as users store them, written by the release that introduced their format version.
// They must never be regenerated: a later format gets a folder of its own.
import { readFileSync } from "node:fs";
import JSON5 from "json5";
import { describe, expect, it } from "vitest";
import { loadBaseline } from "../../conformance/baselines/baseline-file.js";
import { packagePath } from "../../src/package-root.js";
import { mergeReports } from "../../conformance/report/merge-reports.js";
import { readReport } from "../../conformance/report/report-file.js";
import { runOn, sending, sound } from "../../conformance/run/test-support.js";

describe("format version 1", () => {
  const stored = (name) => packagePath("test", "stored", "version-1", name);
  const written = (name) => JSON5.parse(readFileSync(stored(name), "utf8"));
  const fixtures = stored("fixtures");
  const clamping = sending("max", "high");

  it.each(["run.json", "run-known.json", "certify.json", "shard-1.json"])("opens %s whole", (name) => {
    expect(readReport(stored(name)).report).toMatchObject(written(name));
  });

  it("merges shards", () => {
    const shards = ["shard-1.json", "shard-2.json"].map((name) => readReport(stored(name)));
    expect(mergeReports(shards)).toMatchObject(written("merged.json"));
  });

  it("has saved fixtures that still tell right from wrong", async () => {
    expect((await runOn(sound, { fixtures })).summary.passed).toBe(3);
    expect((await runOn(clamping, { fixtures })).summary.failed).toBe(3);
  });

  it("has a baseline that still explains its fault", async () => {
    const { summary, stale } = await runOn(clamping, { fixtures, baseline: stored("run-baseline.json5") });
    expect([summary.known, stale]).toEqual([3, []]);
  });

  it("opens certify's waivers and payloads whole", () => {
    const { deviations: waivers, expected } = written("certify-baseline.json5");
    expect(loadBaseline(stored("certify-baseline.json5"))).toMatchObject({ waivers, expected });
  });
});
