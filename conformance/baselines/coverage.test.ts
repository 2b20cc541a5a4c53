import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { mergeReports } from "../report/merge-reports.js";
import { hasPassed } from "../report/outcome.js";
import { githubReport } from "../reporters/github.js";
import { htmlReport } from "../reporters/html/index.js";
import { junitReport } from "../reporters/junit.js";
import { markdownReport } from "../reporters/markdown.js";
import { terminalReport } from "../reporters/terminal/index.js";
import { PLAIN } from "../reporters/terminal/layout.js";
import { planRun } from "../run/run-suites.js";
import { DEEPSEEK, runOn, scratch, smallFixtures, sound } from "../run/test-support.js";
import { loadBaseline } from "./baseline-file.js";
import { BaselineUpdate } from "./update-baseline.js";

const path = scratch();
const fixtures = smallFixtures();
const narrowed = { ...sound, whyNot: ({ model }) => (model === DEEPSEEK ? "it has no plugin" : undefined) };
const lostIn = ({ lost }) => lost.map(({ id }) => id);

async function record(name, target, settings = { fixtures }) {
  const baseline = path(name);
  const plan = await planRun({ target, spec: specFor(), deviations: [], strict: false }, settings);
  const report = plan.report(await plan.run(plan.checks));
  new BaselineUpdate(baseline).save(report, {}, plan.coveredBy(report.cases, baseline));
  return baseline;
}

const baseline = await record("all.json5", sound);

it("fails a run that skips what the baseline records, and says so in every format", async () => {
  expect(hasPassed(await runOn(sound, { fixtures, baseline }))).toBe(true);
  const report = await runOn(narrowed, { fixtures, baseline });
  expect([hasPassed(report), lostIn(report)]).toEqual([false, ["low", "max", "xhigh"]]);
  for (const format of [githubReport, htmlReport, junitReport, markdownReport])
    expect(format(report)).toContain("went unchecked, because it has no plugin");
  expect(terminalReport(report, PLAIN)).toMatch(
    /low, max, xhigh[^]*FAIL 1 passed, 3 skipped, 3 no longer checked/,
  );
});

it("holds a filtered run to the cases that it selects", async () => {
  expect(lostIn(await runOn(narrowed, { fixtures, baseline, filter: ["other"] }))).toEqual([]);
  expect(lostIn(await runOn(narrowed, { fixtures, baseline, filter: ["other", "low"] }))).toEqual(["low"]);
});

it("finds a case that is gone from the fixtures once, however the run is sharded", async () => {
  const own = scratch();
  const cases = JSON.parse(readFileSync(`${fixtures}/cases.json`, "utf8")).cases;
  own("cases.json", { version: 1, cases });
  const settings = { fixtures: own("."), baseline: await record("own.json5", sound, { fixtures: own(".") }) };
  own("cases.json", { version: 1, cases: cases.slice(0, -1) });

  const whole = await runOn(narrowed, settings);
  const shard = async (index) => ({
    file: "",
    report: await runOn(narrowed, { ...settings, shard: { index, count: 2 } }),
  });
  expect(lostIn(whole)).toEqual(["low", "max", "other", "xhigh"]);
  expect(mergeReports([await shard(1), await shard(2)]).lost).toEqual(whole.lost);
  expect(lostIn(await runOn(sound, { ...settings, fixtures }))).toEqual([]);
});

it("accepts a loss on update, and keeps the cases that the update did not select", async () => {
  await record("updated.json5", sound);
  const updated = await record("updated.json5", narrowed, { fixtures, filter: ["low", "other"] });
  expect(lostIn(await runOn(narrowed, { fixtures, baseline: updated }))).toEqual(["max", "xhigh"]);
});

it("records built-in cases by group, and does not miss one that thinkcheck no longer has", async () => {
  const settings = { suite: "golden", filter: ["deepseek.max"] };
  const file = await record("built-in.json5", sound, settings);
  expect(readFileSync(file, "utf8")).toMatch(/^ +"deepseek\/typed\/": \[.*"max", .*"xhigh"\],$/m);
  expect(lostIn(await runOn(narrowed, { ...settings, baseline: file }))).toContain("deepseek/typed/max");

  const old = path("old.json5", { version: 1, checked: [{ cases: { "since/": ["renamed"] } }] });
  const plan = await planRun(
    { target: sound, spec: specFor(), deviations: [], checked: loadBaseline(old).checked },
    { baseline: old },
  );
  expect(plan.report([]).lost).toEqual([]);
});

it.each([
  [undefined, ["b@1"], ["b@1"], ["b@1"]],
  [["a@1"], ["b@1"], ["a@1", "b@1"], ["a@1", "b@1"]],
  [["a@1", "b@1"], ["a@2"], ["b@1", "a@2"], ["b@1", "a@2"]],
  [["./a"], ["./a"], ["a@1"], ["./a"]],
  [["a@1"], undefined, ["a@1"], ["a@1"]],
])("records the plugins that the checked cases need: %j and %j", async (recorded, given, inUse, wanted) => {
  const file = path("plugins.json5", { version: 1, plugins: recorded });
  const report = await runOn({ ...sound, plugins: inUse }, { fixtures });
  new BaselineUpdate(file).save(report, { plugins: given });
  expect(loadBaseline(file).plugins).toEqual(wanted);
});
