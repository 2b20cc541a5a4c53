import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listedReleases } from "../../../src/releases/release-deviations.js";
import { REVISION_IDS, rulesOf, specFor } from "../../../src/spec/revisions.js";
import { RULE_IDS, RULES } from "../../../src/spec/rules.js";
import { runChecks } from "../../runner/run-checks.js";
import { referenceTarget } from "../../targets/reference/index.js";
import { tableChecks } from "../table/table-checks.js";
import { goldenChecks } from "./golden-checks.js";
import { loadFixtures } from "./load-fixtures.js";

const fixtures = loadFixtures();

async function runOnReference(cases, spec, target = referenceTarget(spec)) {
  return runChecks({ target, spec, deviations: [], strict: true }, goldenChecks(cases, spec));
}

describe.each(REVISION_IDS)("revision %s", (revision) => {
  const spec = specFor({ revision });

  it("passes every case on the reference", async () => {
    const { cases } = await runOnReference(fixtures, spec);
    expect(cases.length).toBeGreaterThan(200);
    expect(cases.filter(({ status }) => status !== "passed")).toEqual([]);
  });

  it("has a case for each rule that can be checked, and none for the others", () => {
    const covered = new Set(
      [...goldenChecks(fixtures, spec), ...tableChecks(spec)].flatMap(({ rules }) => rules),
    );
    expect(rulesOf(spec).filter((rule) => covered.has(rule) === Boolean(RULES[rule].unchecked))).toEqual([]);
  });
});

it("has no rule that no checked release has", () => {
  const specs = listedReleases().map((release) => specFor({ release }));

  expect(RULE_IDS.filter((rule) => !specs.some((spec) => spec.has(rule)))).toEqual([]);
});

it("fails an implementation of another revision", async () => {
  const { cases } = await runOnReference(
    fixtures,
    specFor(),
    referenceTarget(specFor({ revision: "2026.7" })),
  );
  expect(cases.find(({ id }) => id === "fast/order/global")).toMatchObject({
    status: "failed",
    mismatches: [{ rule: "fast.order.global", field: "body.service_tier", actual: "priority" }],
  });
});

it("does not take a request that was never made for an absent field", async () => {
  const steps = [
    { send: "/think low", expect: { "fast.order.fallback": { "body.service_tier": { absent: true } } } },
  ];
  const { summary } = await runOnReference([{ id: "none", model: "openai/gpt-5.5", steps }], specFor());
  expect(summary.failed).toBe(1);
});

describe("a faulty fixture file", () => {
  const load = (text) => {
    const folder = mkdtempSync(join(tmpdir(), "fixtures-"));
    writeFileSync(join(folder, "a.json5"), text);
    return () => loadFixtures(folder);
  };
  const file = (step) => `{ version: 1, cases: [\n{ id: "a", model: "x/y", steps: [\n${step}] }] }`;

  it.each([
    ["{ version: 1,\n cases: [ }", /a\.json5:2:11: invalid character/],
    ["{ version: 2, cases: [] }", /a\.json5:1: version: .*version 1/],
    [
      file('{ send: "hi", expect: { "no.such": { prompt: "hi" } } }'),
      /a\.json5:3: .*"no\.such" is not a rule/,
    ],
    [file('{ send: "hi", expect: { "session.set": { promt: "hi" } } }'), /a\.json5:3: .*a field starts with/],
    [
      file('{ send: "hi", expect: { "session.set": { prompt: { matches: "(" } } } }'),
      /a\.json5:3: .*regular expression/,
    ],
    [file('{ send: "hi", expect: { "session.set": { prompt: { lacks: 5 } } } }'), /a\.json5:3: .*lacks/],
    [file('{ say: "hi" }'), /a\.json5:3: .*a step needs one of the keys/],
    [file('{ send: "hi" }'), /a\.json5:2: .*no step has an `expect`/],
  ])("is refused with its line: %s", (text, message) => {
    expect(load(text)).toThrow(message);
  });

  it("is refused for its nesting only past 2,000 levels", () => {
    const nested = (levels) =>
      file(`{ send: "hi", expect: { "session.set": { body: ${"[".repeat(levels)}${"]".repeat(levels)} } } }`);
    expect(load(nested(1990))()).toHaveLength(1);
    expect(load(nested(2000))).toThrow(/a\.json5: .*limit of 2000 levels/);
  });
});

it("does not report a fallback's request as the primary model's", async () => {
  const answers = [{ error: { status: 404, message: "Gone." } }];
  const fixture = {
    id: "a",
    model: "openai/gpt-5.5",
    config: { agents: { defaults: { model: { fallbacks: ["anthropic/claude-opus-4-7"] } } } },
    stored: { thinkingLevel: "low" },
    steps: [{ send: "hello", answers, expect: { "failover.level": { requests: { count: 2 } } } }],
  };
  const spec = specFor();
  const trial = { target: referenceTarget(spec), spec, deviations: [], strict: false };
  const [{ status, sent }] = (await runChecks(trial, goldenChecks([fixture], spec))).cases;

  expect(status).toBe("passed");
  expect(sent).toEqual([
    { step: 0, model: fixture.model, level: "low", fields: { "reasoning.effort": "low" } },
  ]);
});
