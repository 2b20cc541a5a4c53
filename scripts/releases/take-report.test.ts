import { expect, it } from "vitest";
import { readShippedRuns, shippedRunsText } from "../../conformance/baselines/shipped-runs.js";
import { MAX_AS_HIGH, runOn, scratch, sending } from "../../conformance/run/test-support.js";
import { takeReports } from "./take-report.js";

const path = scratch();
const version = "2026.9.6";
const target = { ...sending("max", "high"), name: `openclaw@${version}`, release: version };
const report = await runOn(target, { suite: "golden", filter: ["deepseek.max", "trace.set"] });
const failed = report.cases.filter(({ status }) => status === "failed").map(({ id }) => id);
const earlier = { version, plugins: [], whole: false, verdicts: new Map([["gone/case", "passed"]]) };

it("gives a failure no verdict until a deviation explains it", async () => {
  const before = await takeReports(earlier, [report], []);
  expect(before.unexplained).toEqual(failed);
  expect(new Set(before.run.verdicts.values())).toEqual(new Set(["passed"]));

  const { run, unexplained } = await takeReports(earlier, [report], [MAX_AS_HIGH]);
  expect(unexplained).toEqual([]);
  expect(run.verdicts.get(failed[0])).toBe("known");
  expect(run.verdicts.has("gone/case")).toBe(false);
  expect(run.whole).toBe(false);
});

it("refuses the report of another release", async () => {
  await expect(takeReports({ ...earlier, version: "2026.9.5" }, [report], [])).rejects.toThrow(
    "openclaw@2026.9.5",
  );
});

it("keeps each release's verdicts when another is listed before it", async () => {
  const { run } = await takeReports(earlier, [report], [MAX_AS_HIGH]);
  const older = { version: "2026.8.1", plugins: ["p@1"], whole: true, verdicts: new Map([["a", "skipped"]]) };
  expect(readShippedRuns(path("runs.json5", shippedRunsText([run, older])))).toEqual([older, run]);
});

it("keeps the plugins and verdicts that a later report lacks", async () => {
  const { id } = report.cases.find(({ status }) => status === "passed");
  const skipping = {
    ...report,
    targets: [{ ...report.targets[0], plugins: ["@x/b@2"] }],
    cases: report.cases.map((result) => ({ ...result, status: "skipped" })),
  };
  const first = { ...earlier, plugins: ["@x/a@1", "@x/b@1"], verdicts: new Map([[id, "passed"]]) };
  const { run } = await takeReports(first, [skipping], []);
  expect(run.plugins).toEqual(["@x/a@1", "@x/b@2"]);
  expect([run.verdicts.get(id), run.verdicts.get(failed[0])]).toEqual(["passed", "skipped"]);

  expect((await takeReports(earlier, [report, skipping], [])).unexplained).toEqual(failed);
});
