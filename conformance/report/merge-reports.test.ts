import { describe, expect, it } from "vitest";
import { mergeReports } from "./merge-reports.js";
import { hasPassed } from "./outcome.js";
import { readReport } from "./report-file.js";
import { MAX_AS_HIGH, runOn, scratch, sending, smallFixtures, sound } from "../run/test-support.js";

const path = scratch();
const fixtures = smallFixtures();
const deviations = [MAX_AS_HIGH, { ...MAX_AS_HIGH, id: "fixed", rule: "deepseek.high" }];
const baseline = path("known.json5", { version: 1, deviations });
const stored = (name, report) => readReport(path(`${name}.json`, report));

async function shardsOf(target, count, settings) {
  const shards = [];
  for (let index = 1; index <= count; index++) {
    shards.push(
      stored(
        `${index}-of-${count}`,
        await runOn(target, { fixtures, baseline, shard: { index, count }, ...settings }),
      ),
    );
  }
  return shards;
}

it.each([1, 2, 3, 6])("merges %i shards, in any order, into the unsharded report", async (count) => {
  const target = sending("max", "high");
  const whole = await runOn(target, { fixtures, baseline });
  const shards = await shardsOf(target, count);
  expect(whole).toMatchObject({ summary: { known: 2, passed: 2 }, stale: [{ id: "fixed" }] });
  expect(shards.flatMap(({ report }) => report.stale)).toEqual([]);
  expect(mergeReports(shards.toReversed())).toEqual(whole);
});

it("fails a shard that has no case", async () => {
  const shards = await shardsOf(sound, 6, { baseline: undefined });
  expect(shards.filter(({ report }) => !hasPassed(report))).toHaveLength(2);
  expect(hasPassed(mergeReports(shards))).toBe(true);
});

it("refuses shards that are missing, repeated or of another run", async () => {
  const [first, second, third] = await shardsOf(sound, 3);
  const [, reseeded] = await shardsOf(sound, 3, { seed: 7 });
  expect(() => mergeReports([first, third])).toThrow("missing shard 2/3");
  expect(() => mergeReports([first, second, third, second])).toThrow("are both shard 2/3");
  expect(() => mergeReports([first, reseeded, third])).toThrow("shards of different runs");
});

it("sets runs side by side, telling targets of one name apart", async () => {
  const good = stored("good", await runOn(sound, { fixtures }));
  const bad = stored("bad", await runOn(sending("max", "high"), { fixtures }));
  const { targets, cases, summary } = mergeReports([good, bad]);
  expect(targets.map(({ name }) => name)).toEqual([`reference (${good.file})`, `reference (${bad.file})`]);
  expect(cases.find(({ status }) => status === "failed").target).toBe(targets[1].name);
  expect(summary).toMatchObject({ passed: 6, failed: 2 });
});

describe("a report file", () => {
  it.each([
    [{ version: 2 }, /version 2.*upgrade thinkcheck/],
    [{ name: "other" }, /not a thinkcheck report/],
    ['{ "version": 1, "cases": [', /bad\.json:1:27: invalid end/],
  ])("is refused: %j", (content, message) => {
    expect(() => stored("bad", content)).toThrow(message);
  });
});
