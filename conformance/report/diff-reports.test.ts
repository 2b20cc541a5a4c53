import { expect, it } from "vitest";
import { terminalDiff } from "../reporters/terminal/diff.js";
import { PLAIN } from "../reporters/terminal/layout.js";
import { diffReports } from "./diff-reports.js";
import { createReport } from "./report.js";
import { crashing, MAX_AS_HIGH, runOn, scratch, sending, smallFixtures, sound } from "../run/test-support.js";

const fixtures = smallFixtures();
const baseline = scratch()("known.json5", { version: 1, deviations: [MAX_AS_HIGH] });
const ran = async (target, settings) => ({
  file: "x.json",
  report: await runOn(target, { fixtures, ...settings }),
});
const ids = (cases) => cases.map(({ id }) => id);
const [good, clamped] = [await ran(sound), await ran(sending("max", "high"))];

it("finds new failures, and fixes the other way round", () => {
  expect(ids(diffReports(good, clamped).newFailures)).toEqual(["max", "xhigh"]);
  expect(diffReports(clamped, good)).toMatchObject({ newFailures: [], fixed: ["max", "xhigh"] });
});

it("sees no change in a baseline that was added or dropped", async () => {
  const known = await ran(sending("max", "high"), { baseline });
  for (const diff of [diffReports(known, clamped), diffReports(clamped, known)]) {
    expect(diff).toMatchObject({ newFailures: [], changedFailures: [], fixed: [] });
  }
  expect(diffReports(good, known).newFailures).toHaveLength(2);
});

it("tells another wrong answer, a crash and a case that is gone", async () => {
  expect(ids(diffReports(clamped, await ran(sending("max", "low"))).changedFailures)).toEqual([
    "max",
    "xhigh",
  ]);
  expect(diffReports(clamped, await ran(crashing("boom"))).newFailures).toHaveLength(3);
  expect(diffReports(clamped, await ran(sound, { filter: ["low"] }))).toMatchObject({
    fixed: [],
    noLongerChecked: ["max", "xhigh", "other"],
  });
});

it("shows a request that changed although both pass", async () => {
  const text = terminalDiff(diffReports(good, await ran(sending("low", "medium"))), PLAIN);
  expect(text).toMatch(
    /openai\/gpt-5\.5 at low in other\n +before .*effort = "low".*\n +after .*effort = "medium"/,
  );
  expect(text).toContain("PASS 0 new failures, 0 fixed, 1 changed request");
});

it("compares two certifications", () => {
  const place = { target: "t", model: "p/m", level: "max" };
  const certified = (effort, findings) => ({
    file: "c.json",
    report: createReport({
      command: "certify",
      targets: good.report.targets,
      payloads: [{ ...place, fields: { effort } }],
      findings,
    }),
  });
  const [before, after] = [
    certified("max", []),
    certified("high", [{ check: "clamped", severity: "error", message: "m", ...place }]),
  ];
  expect(diffReports(before, after)).toMatchObject({
    newErrors: [{ check: "clamped" }],
    changedRequests: [{ after: { effort: "high" } }],
  });
  expect(diffReports(after, before).fixed).toEqual(["clamped p/m max"]);
});

it("refuses a shard, and runs with nothing in common", async () => {
  const [shard, low, max] = [
    await ran(sound, { shard: { index: 1, count: 2 } }),
    await ran(sound, { filter: ["low"] }),
    await ran(sound, { filter: ["max"] }),
  ];
  expect(() => diffReports(good, shard)).toThrow("Merge the shards first");
  expect(() => diffReports(low, max)).toThrow("nothing in common");
});
