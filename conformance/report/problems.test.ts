import { expect, it } from "vitest";
import { packagePath } from "../../src/package-root.js";
import { crashing, MAX_AS_HIGH, runOn, scratch, sending, smallFixtures, sound } from "../run/test-support.js";
import { createReport } from "./create-report.js";
import { readReport } from "./report-file.js";

const path = scratch();
const fixtures = smallFixtures();

/** The reference, but that each step's report is changed. */
function reporting(change) {
  const open = async (scenario, fetch) => {
    const player = await sound.open(scenario, fetch);
    return { step: async (step) => change(await player.step(step)) };
  };
  return { ...sound, open };
}

const replying = (change) => reporting((report) => ({ ...report, replies: change(report.replies) }));

it("makes one problem of a provider's fault, whichever rules its cases cite", async () => {
  const filter = ["order.*", "table/openai/gpt-5.5/*"];
  const report = await runOn(sending("high", "low"), { suite: "golden", filter });
  const onOpenAi = report.cases.filter(({ mismatches }) => mismatches[0]?.turn.model === "openai/gpt-5.5");
  const [problem] = report.problems;
  expect(new Set(onOpenAi.map(({ mismatches }) => mismatches[0].rule)).size).toBeGreaterThan(2);
  expect(problem.title).toMatch(/^openai\/gpt-5\.5 at high sends reasoning\.effort = "low"/);
  expect(problem.cases).toEqual(expect.arrayContaining(onOpenAi.map(({ id }) => id)));
});

it("keeps causes apart, and puts the worst first", async () => {
  const open = (scenario, fetch) =>
    (scenario.model.startsWith("deepseek/")
      ? sending("max", "high")
      : replying((replies) => replies.map((reply) => reply.replace("Plugin trace", "Trace")))
    ).open(scenario, fetch);
  const { problems } = await runOn(
    { ...sound, open },
    { suite: "golden", filter: ["trace.set", "deepseek.max"] },
  );
  expect(problems).toMatchObject([
    { id: "deepseek.max", rule: "deepseek.max", harm: "wrong-level" },
    { rule: "trace.set", harm: "wording", title: '"/trace on" is acknowledged in other words' },
  ]);
});

it.each([
  ["reasoning-shown", "reasoning.hidden", replying((replies) => ["Weighing options", ...replies])],
  [
    "reasoning-shown",
    "tags.closed",
    replying((replies) => replies.map((reply) => `<think>x</think>${reply}`)),
  ],
  ["message-lost", "tags.closed", replying(() => ["Sorry."])],
  ["message-lost", "reasoning.hidden", replying(() => [])],
  [
    "message-lost",
    "deepseek.max",
    { ...sound, open: (scenario) => sound.open(scenario, async () => new Response(null, { status: 400 })) },
  ],
  ["request-refused", "vendor.accepts", sending("high", "very")],
  [
    "wrong-setting",
    "verbose.set",
    reporting((report) => ({ ...report, session: { ...report.session, verboseLevel: undefined } })),
  ],
  ["not-checked", "deepseek.max", crashing("boom")],
])("calls it %s when a fault shows in %s", async (harm, filter, target) => {
  const { problems } = await runOn(target, { filter: [filter], runs: 20 });
  expect(problems[0].harm).toBe(harm);
});

it("leaves out what a baseline excuses", async () => {
  const baseline = path("known.json5", { version: 1, deviations: [MAX_AS_HIGH] });
  expect((await runOn(sending("max", "high"), { fixtures, baseline })).problems).toEqual([]);
});

it("names the likely cause only on OpenClaw itself", async () => {
  const causeOn = async (name) =>
    (await runOn({ ...sending("max", "high"), name, release: "2026.9.6" }, { fixtures })).problems[0]
      .likelyCause;
  expect(await causeOn("openclaw@2026.9.6")).toContain("DeepSeek is sent `high`");
  expect(await causeOn("module:mine.ts")).toBeUndefined();
});

it("derives the problems of a report that was stored without any", () => {
  const { report } = readReport(packagePath("test/stored/version-1/run.json"));
  expect(report.problems).toMatchObject([
    { rule: "deepseek.max", harm: "wrong-level", cases: { length: 3 } },
  ]);
});

it("makes one problem of each check that certify fails", () => {
  const finding = (check, level, severity = "error") => ({
    check,
    severity,
    message: check,
    model: "p/m",
    level,
  });
  const findings = [
    finding("profile.unique"),
    finding("request.clamp", "xhigh"),
    finding("request.clamp", "max"),
    finding("request.off", "off", "warning"),
  ];
  expect(
    createReport({ command: "certify", targets: [{ name: "t", spec: "2026.9" }], findings }).problems,
  ).toMatchObject([
    { rule: "request.clamp", harm: "wrong-level", cases: ["p/m at xhigh", "p/m at max"] },
    { rule: "profile.unique", harm: "wrong-menu", cases: ["p/m"] },
  ]);
});
