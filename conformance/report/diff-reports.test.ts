import { expect, it } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { runSuites } from "../run/run-suites.js";
import { retiredBy } from "../suites/retired-cases.js";
import { referenceTarget } from "../targets/reference/index.js";
import { terminalDiff } from "../reporters/terminal/diff.js";
import { PLAIN } from "../reporters/terminal/layout.js";
import { diffReports, hasRegressed } from "./diff-reports.js";
import { createReport } from "./create-report.js";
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

it("fails on another wrong answer and on lost coverage, but not on a part that was fixed", async () => {
  const narrowed = await ran({ ...sound, whyNot: ({ model }) => (model === DEEPSEEK ? "no" : undefined) });
  expect(terminalDiff(diffReports(clamped, await ran(sending("max", "low"))), PLAIN)).toContain(
    "FAIL 0 new failures, 2 failing differently",
  );
  expect(
    terminalDiff(
      diffReports(good, narrowed, () => true),
      PLAIN,
    ),
  ).toContain("FAIL 0 new failures, 3 no longer checked");

  const worse = structuredClone(clamped);
  worse.report.cases[0].mismatches.unshift({ ...clamped.report.cases[0].mismatches[0], field: "prompt" });
  expect(hasRegressed(diffReports(worse, clamped))).toBe(false);
});

it("does not count the cases that a later revision lacks as lost", async () => {
  const builtIn = async (revision, filter) => {
    const spec = specFor({ revision });
    const trial = { target: referenceTarget(spec), spec, deviations: [], strict: false };
    return { file: "", report: await runSuites(trial, { suite: "golden", filter }) };
  };
  const compared = async (a, b) => diffReports(a, b, await retiredBy(b.report));
  const before = await builtIn("2026.5", ["fast/*"]);
  const diff = await compared(before, await builtIn("2026.9", ["fast/*"]));
  expect([diff.retired.length > 0, diff.noLongerChecked]).toEqual([true, []]);
  expect(hasRegressed(await compared(before, await builtIn("2026.9", ["fast.order.session"])))).toBe(true);
});

it("compares the deepest values that a report may hold", () => {
  const deep = (leaf) => {
    const copy = structuredClone(clamped);
    const value = () => JSON.parse(`${"[".repeat(1990)}${leaf}${"]".repeat(1990)}`);
    copy.report.cases[0].mismatches[0].actual = value();
    copy.report.cases[2].sent[0].fields = { thinking: value() };
    return copy;
  };
  expect(hasRegressed(diffReports(deep(1), deep(1)))).toBe(false);
  expect(terminalDiff(diffReports(deep(1), deep(2)), PLAIN)).toContain(
    "1 failing differently, 0 fixed, 1 changed request",
  );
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
  expect(diffReports(after, certified("low", after.report.findings)).newErrors).toHaveLength(1);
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

it("sees no new failure in a property that a baseline lets go further", async () => {
  const withBaseline = await ran(sending("max", "high"), { baseline });
  const [mismatch] = withBaseline.report.cases[0].mismatches;
  const asProperty = ({ file, report }, status, mismatches) => ({
    file,
    report: { ...report, cases: [{ ...report.cases[0], suite: "properties", status, mismatches }] },
  });
  const [first, second] = ["deepseek.max", "deepseek.high"].map((rule) => ({
    ...mismatch,
    rule,
    known: undefined,
  }));
  const stopped = asProperty(clamped, "failed", [first]);
  const further = asProperty(withBaseline, "failed", [second, mismatch]);

  expect(hasRegressed(diffReports(stopped, further))).toBe(false);
  expect(hasRegressed(diffReports(stopped, asProperty(clamped, "failed", [second])))).toBe(true);
  expect(hasRegressed(diffReports(asProperty(withBaseline, "known", [mismatch]), further))).toBe(true);
});

it("finds a second error in one place, and none in a baseline's record", () => {
  const error = (check, message) => ({ check, severity: "error", message, model: "p/m" });
  const certified = (...findings) => ({
    file: "c.json",
    report: createReport({ command: "certify", targets: good.report.targets, findings }),
  });
  const [a, b] = [error("profile.levels", "a"), error("profile.levels", "b")];

  expect(diffReports(certified(a), certified(b, a)).newErrors).toEqual([b]);
  expect(diffReports(certified(a), certified(a, error("payload-changed", "c"))).newErrors).toEqual([]);
});
