import { expect, it } from "vitest";
import { findingsByCause } from "../report/problems.js";
import { scratch } from "../run/test-support.js";
import { loadBaseline } from "./baseline-file.js";
import { holdFindings } from "./hold-findings.js";

const path = scratch();
const place = { target: "t", model: "p/m", level: "max" };
const finding = { check: "clamped", severity: "error", message: "max is sent as high", ...place };
const sent = (effort, changes) => ({ ...place, fields: { effort }, ...changes });
const waiver = {
  id: "w",
  check: "clamped",
  when: { model: ["p/m"] },
  instead: { fields: { effort: "high" } },
  reason: "Intended.",
};
const waived = path("waived.json5", { version: 1, deviations: [waiver] });

it("waives a finding only while the same wrong thing is sent", () => {
  const hold = (effort) =>
    holdFindings(waived, { findings: [finding], payloads: [sent(effort)], complete: true });
  expect(hold("high")).toEqual({ findings: [{ ...finding, waived: "Intended." }], stale: [], removed: [] });
  expect(hold("low").findings).toEqual([finding]);
});

it.each([
  [sent("max"), false, 1],
  [sent("max", { model: "p/other" }), false, 0],
  [sent("max", { model: "p/other" }), true, 1],
])("calls a waiver stale only when its model was tried or is gone: %#", (payload, complete, stale) => {
  expect(holdFindings(waived, { findings: [], payloads: [payload], complete }).stale).toHaveLength(stale);
});

it("records payloads and errors, and then reports a change", () => {
  const file = path("recorded.json5");
  const run = {
    findings: [finding],
    payloads: [sent("high"), sent("low", { model: "p/other" })],
    complete: true,
  };
  const updated = holdFindings(file, { ...run, update: true });
  expect(updated.findings[0].waived).toContain("FILL IN");
  expect(holdFindings(file, run)).toEqual(updated);

  const fixed = { findings: [], payloads: [sent("max")], complete: false };
  expect(holdFindings(file, fixed).findings).toMatchObject([
    { check: "payload-changed", severity: "error", ...place },
  ]);
  holdFindings(file, { ...fixed, update: true });
  expect(loadBaseline(file)).toMatchObject({
    waivers: [],
    expected: [{ model: "p/other" }, { model: "p/m", fields: { effort: "max" } }],
  });
});

it("reports a recorded level that makes no request any more", () => {
  const expected = [
    { model: "p/m", level: "low", fields: {} },
    { model: "p/gone", level: "low", fields: {} },
  ];
  const file = path("dropped.json5", { version: 1, expected });
  const models = (complete) =>
    holdFindings(file, { findings: [], payloads: [sent("max")], complete }).findings.map(
      ({ model }) => model,
    );
  expect(models(false)).toEqual(["p/m"]);
  expect(models(true)).toEqual(["p/m", "p/gone"]);
  holdFindings(file, { findings: [], payloads: [sent("max")], complete: true, update: true });
  expect(models(true)).toEqual([]);
});

it("names what an update removes, and refuses one from another plugin", () => {
  const file = path("owned.json5", {
    version: 1,
    deviations: [waiver],
    expected: [{ model: "p/m", level: "max", fields: {} }],
  });
  const update = (payload) =>
    holdFindings(file, { findings: [], payloads: [payload], complete: true, update: true });
  expect(() => update(sent("max", { model: "other/m" }))).toThrow("is about the provider p,");
  expect(update(sent("max")).removed).toEqual(["the waiver w", "the old payload of p/m at max"]);
});

it("waives an empty payload only while it is empty", () => {
  const file = path("empty.json5");
  const hold = (fields, update) =>
    holdFindings(file, { findings: [finding], payloads: [{ ...place, fields }], complete: true, update })
      .findings[0];
  hold({}, true);
  expect(hold({}).waived).toContain("FILL IN");
  expect(hold({ effort: "low" })).toEqual(finding);
});

it("gives the changed payloads of several models one cause", () => {
  const expected = ["p/a", "p/b"].map((model) => ({ model, level: "low", fields: {} }));
  const file = path("two.json5", { version: 1, expected });
  const { findings } = holdFindings(file, { findings: [], payloads: [], complete: true });
  expect(findingsByCause(findings).map(({ length }) => length)).toEqual([2]);
});
