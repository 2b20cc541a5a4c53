import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { REVISION_IDS, specFor } from "../../../src/spec/revisions.js";
import { scratch } from "../../run/test-support.js";
import { runChecks } from "../../runner/run-checks.js";
import { referenceTarget } from "../../targets/reference/index.js";
import { TargetError, type Target } from "../../targets/target.js";
import { loadFixtures } from "../golden/load-fixtures.js";
import { saveFixture } from "../golden/save-fixture.js";
import { selectChecks, type Selection } from "../select-checks.js";

const newest = specFor();
const reference = referenceTarget(newest);

async function run(
  target: Target,
  selection: Selection,
  { spec = newest, deviations = [], strict = false } = {},
) {
  const checks = await selectChecks(spec, { suite: "properties", ...selection });
  return (await runChecks({ target, spec, deviations, strict }, checks)).cases;
}

/** The reference, acting on each message as if it were another. */
function mishearing(...changes: [RegExp, string][]): Target {
  const heard = (text: string) => changes.reduce((result, change) => result.replace(...change), text);
  return {
    ...reference,
    async open(scenario, providerFetch) {
      const player = await reference.open(scenario, providerFetch);
      return { step: (step) => player.step("send" in step ? { ...step, send: heard(step.send) } : step) };
    },
  };
}

const WORDS = { filter: ["laws/other-words-reach-the-model"] };
const ALIASES = { filter: ["laws/aliases-are-interchangeable"] };
const swallowing = mishearing([/( \/think) (?:please|about|this|plan|again)/, "$1"]);
const NO_UNDERSCORE: [RegExp, string] = [/x_high/i, "big"];

describe("the properties", () => {
  it.each(REVISION_IDS)("hold on the reference in %s, strictly", async (revision) => {
    const spec = specFor({ revision });
    const cases = await run(referenceTarget(spec), { runs: 4 }, { spec, strict: true });
    expect(cases.length).toBeGreaterThan(15);
    expect(cases.filter(({ status, runs }) => status !== "passed" || runs !== 4)).toEqual([]);
  });

  it("play the same scenarios for the same seed, and others for another", async () => {
    async function played(seed: number) {
      const scenarios = [];
      const open = (scenario, fetch) => (scenarios.push(scenario), reference.open(scenario, fetch));
      await run({ ...reference, open }, { seed, runs: 1 });
      return scenarios;
    }
    const first = await played(5);
    expect(await played(5)).toEqual(first);
    expect(await played(6)).not.toEqual(first);
  });

  it("shrink a failure, and find the same one again from its seed and runs", async () => {
    const [result] = await run(swallowing, WORDS);
    expect(result).toMatchObject({
      status: "failed",
      scenario: { steps: [{ send: "please /think please please" }] },
    });
    expect(await run(swallowing, { ...WORDS, seed: result.seed, runs: result.runs })).toEqual([result]);
  });

  it("save a failure as a fixture that fails only on the faulty target", async () => {
    const fixtures = mkdtempSync(join(tmpdir(), "thinkcheck-test-"));
    onTestFinished(() => rmSync(fixtures, { recursive: true }));
    saveFixture(fixtures, (await run(swallowing, WORDS))[0], newest);
    expect(await run(swallowing, { suite: undefined, fixtures })).toMatchObject([{ status: "failed" }]);
    expect(await run(reference, { suite: undefined, fixtures })).toMatchObject([{ status: "passed" }]);
  });

  it("search on past a known deviation", async () => {
    const deviations = [
      {
        id: "x_high",
        rule: "think.alias.xhigh",
        when: { message: "x_high" },
        instead: { asIfSent: "big" },
        reason: "r",
      },
    ];
    expect(await run(mishearing(NO_UNDERSCORE), ALIASES, { deviations })).toMatchObject([
      { status: "known", runs: 100, mismatches: [{ known: { id: "x_high" } }] },
    ]);
    const [both] = await run(mishearing(NO_UNDERSCORE, [/unpin/, "big"]), ALIASES, { deviations });
    expect(both.status).toBe("failed");
    expect(both.mismatches.find(({ known }) => !known).turn.message).toContain("unpin");
  });

  it("only note a difference from practice, unless the run is strict", async () => {
    const caseSensitive = mishearing([/^\s*\/[A-Z].*/s, "/think"]);
    const selection = { filter: ["model/sessions"], runs: 15 };
    const [lenient] = await run(caseSensitive, selection);
    expect(lenient.status).toBe("passed");
    expect(lenient.notes).not.toEqual([]);
    expect(await run(caseSensitive, selection, { strict: true })).toMatchObject([{ status: "failed" }]);
  });

  it("skip what a payload-only target cannot play, and run the rest", async () => {
    const cases = await run(
      { ...reference, capabilities: { features: ["requests", "stored"] } },
      { runs: 3 },
    );
    expect(cases.filter(({ status }) => status !== "skipped")).toMatchObject([
      { id: "laws/vendors-accept-every-request", status: "passed", runs: 3 },
      { id: "model/providers", status: "passed", runs: 3 },
    ]);
  });

  it("run the parsing laws on a parser-only target", async () => {
    const capabilities = { features: ["directives", "prompt", "session"] };
    const cases = await run({ ...reference, capabilities }, { runs: 3 });
    expect(cases.filter(({ status }) => status !== "skipped")).toMatchObject(
      [
        "laws/other-words-reach-the-model",
        "laws/near-misses-are-plain-text",
        "laws/aliases-are-interchangeable",
        "laws/rejections-and-queries-change-nothing",
        "model/sessions",
      ].map((id) => ({ id, status: "passed" })),
    );
  });

  it("skip a law about a kind of model that the target lacks", async () => {
    const capabilities = { ...reference.capabilities, models: ["moonshot/kimi-k2.7-code"] };
    expect(await run({ ...reference, capabilities }, { filter: ["laws/more-thinking-*"] })).toMatchObject([
      { status: "skipped", reason: expect.stringContaining("no model") },
    ]);
  });

  it("stop at a scenario that errors, and at a target that cannot run", async () => {
    const throwing = (error: Error) => ({ ...reference, open: () => Promise.reject(error) });
    expect(await run(throwing(new Error("boom")), WORDS)).toMatchObject([
      { status: "errored", reason: "boom", runs: 1 },
    ]);
    await expect(run(throwing(new TargetError("gone")), WORDS)).rejects.toThrow("gone");
  });
});

describe("a missing reply", () => {
  const path = scratch();
  const onlyOnThinking: Target = {
    ...reference,
    async open(scenario, providerFetch) {
      const player = await reference.open(scenario, providerFetch);
      return {
        async step(step) {
          const report = await player.step(step);
          return { ...report, replies: report.replies?.filter((text) => /thinking/i.test(text)) };
        },
      };
    },
  };

  it("is saved as a fixture that loads, also where the reply needs no particular words", async () => {
    const filter = ["laws/acknowledged-is-stored", "model/sessions"];
    const cases = [];
    for (const seed of [1, 2, 3, 4]) cases.push(...(await run(onlyOnThinking, { filter, seed })));
    for (const result of cases) saveFixture(path("."), result, newest);

    const expected = cases.flatMap(({ mismatches }) => mismatches.map((mismatch) => mismatch.expected));
    expect(expected).toContainEqual({ not: { count: 0 } });
    expect(loadFixtures(path("."))).toHaveLength(cases.filter(({ status }) => status === "failed").length);
  });
});

it("fails the fallback law where the chosen model is never called", async () => {
  const target: Target = {
    ...reference,
    async open(scenario, providerFetch) {
      const player = await reference.open(scenario, providerFetch);
      let played = 0;
      return { step: async (step) => (++played === 3 ? {} : player.step(step)) };
    },
  };
  expect(await run(target, { filter: ["laws/fallback-sends-as-if-chosen"] })).toMatchObject([
    { status: "failed", mismatches: [{ step: 2, field: "requests", actual: [] }] },
  ]);
});
