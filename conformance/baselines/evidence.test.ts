import { expect, it } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { hasPassed } from "../report/outcome.js";
import {
  crashing,
  DEEPSEEK,
  MAX_AS_HIGH,
  runOn,
  scratch,
  sending,
  smallFixtures,
  sound,
} from "../run/test-support.js";
import { EvidenceLog } from "./evidence.js";

const fixtures = smallFixtures();
const path = scratch();
const baseline = path("known.json5", { version: 1, deviations: [MAX_AS_HIGH] });
const withoutPlugin = { ...sound, whyNot: ({ model }) => (model === DEEPSEEK ? "no plugin" : undefined) };

it.each([
  ["still deviates", sending("max", "high"), {}, "met", true],
  ["is fixed", sound, {}, "contradicted", false],
  ["is fixed, in a run of that rule", sound, { filter: ["deepseek.max"] }, "contradicted", false],
  ["is run on some cases of that rule", sound, { filter: ["xhigh"] }, "left-out", true],
  ["is run on other rules", sound, { filter: ["low"] }, "left-out", true],
  ["skips those cases", withoutPlugin, {}, "unreached", true],
  ["crashes on those cases", crashing("boom"), {}, "left-out", false],
  ["is fixed, in one shard", sound, { shard: { index: 1, count: 1 } }, "contradicted", true],
])("judges an entry when the target %s", async (_, target, settings, evidence, passes) => {
  const report = await runOn(target, { fixtures, baseline, ...settings });
  expect(report.targets[0].baseline.entries).toMatchObject([{ evidence }]);
  expect(report.stale).toHaveLength(evidence === "contradicted" && !settings.shard ? 1 : 0);
  expect(hasPassed(report)).toBe(passes);
});

it("does not call an entry stale because another explains the same mismatch", async () => {
  const overlapping = path("two.json5", {
    version: 1,
    deviations: [MAX_AS_HIGH, { ...MAX_AS_HIGH, id: "second" }],
  });
  expect((await runOn(sending("max", "high"), { fixtures, baseline: overlapping })).stale).toEqual([]);
});

it("does not hold golden cases against an entry that only properties show", async () => {
  const generated = path("generated.json5", {
    version: 1,
    deviations: [{ ...MAX_AS_HIGH, onlyIn: "properties" }],
  });
  expect((await runOn(sound, { fixtures, baseline: generated })).stale).toEqual([]);
});

const result = { id: "x", suite: "golden", rules: ["session.set"], mismatches: [], notes: [] };
const known = [{ known: { id: MAX_AS_HIGH.id } }];

it.each([
  [{ status: "passed" }, "absent"],
  [{ status: "skipped", scenario: { model: "openai/gpt-5.5", steps: [] } }, "absent"],
  [{ status: "skipped", scenario: { model: DEEPSEEK, steps: [] } }, "unreached"],
  [{ status: "failed", suite: "properties" }, "unreached"],
  [{ status: "known", suite: "properties", mismatches: known }, "met"],
  [{ status: "passed", notes: known }, "met"],
])("after a complete run with %j, an entry is %s", async (changes, evidence) => {
  const log = new EvidenceLog([MAX_AS_HIGH], specFor(), true, []);
  await log.record({ ...result, ...changes });
  expect(log.entries()).toMatchObject([{ evidence }]);
});

const held = async (name, entry, target = sending("max", "high")) =>
  runOn(target, {
    fixtures,
    baseline: path(name, { version: 1, deviations: [{ ...MAX_AS_HIGH, ...entry }] }),
  });

it.each([
  [{ auth: "api-key", fast: "off", "config.commands": { absent: true } }, 2],
  [{ auth: "oauth" }, 0],
  [{ "row.compat": { absent: false } }, 0],
])("excuses a step that was given %j in %i cases", async (given, excused) => {
  const report = await held("given.json5", { when: { given } });
  expect(report.summary).toMatchObject({ known: excused, failed: 2 - excused });
  expect(report.cases[0].mismatches[0].turn).not.toHaveProperty("given");
});

it("counts the ways in which one cause shows as one entry", async () => {
  const { instead } = MAX_AS_HIGH;
  const report = await held("also.json5", {
    when: { level: ["max"] },
    also: [{ when: { level: ["xhigh"] }, instead }],
  });
  expect(report.summary).toMatchObject({ known: 2, failed: 0 });
  expect(report.targets[0].baseline.entries).toMatchObject([{ id: MAX_AS_HIGH.id, evidence: "met" }]);
});
