import { describe, expect, it } from "vitest";
import { createReport } from "../../report/create-report.js";
import { hasPassed } from "../../report/outcome.js";
import { junitReport } from "../../reporters/junit.js";
import { terminalReport } from "../../reporters/terminal/index.js";
import { PLAIN } from "../../reporters/terminal/layout.js";
import { BASE, effort, tryFake } from "./test-support.js";

const reportOf = (tally) =>
  createReport({ command: "certify", targets: [{ name: "fake", spec: "2026.9" }], ...tally.results() });

async function certified(plugin) {
  const { tally, done } = tryFake(plugin);
  await done;
  const report = reportOf(tally);
  return { report, text: terminalReport(report, PLAIN) };
}

describe("a large catalog", () => {
  const ids = Array.from({ length: 14 }, (_, index) => `m${index}`);

  it("has one item for each cause, with a snippet", async () => {
    const send = (level) => (level === "off" ? {} : effort(level));
    const { report, text } = await certified({ ids, send, menu: ["off", "high", "xhigh", "max"] });

    expect(report.problems.map(({ id, cases }) => [id, cases.length])).toEqual([["request.clamp", 28]]);
    expect(text).toContain('paste     "thinkingLevelMap": {"xhigh":"xhigh","max":"max"}');
    expect(text.match(/NOTE request.off/g)).toHaveLength(1);
    expect(text).toMatch(/also +acme\/m1 at off, .* and 5 more/);
  });

  it("counts its models, and is no pass until all are done", async () => {
    const [progress, early] = [[], []];
    const { tally, done } = tryFake({ ids, send: effort, menu: ["off", "low"] }, (line) => {
      if (progress.push(line) === 3) early.push(reportOf(tally));
    });
    await done;

    expect(progress.map((line) => line.split(":")[0])).toEqual(ids.map((_, index) => `${index + 1} of 14`));
    expect(hasPassed(reportOf(tally))).toBe(true);
    expect([hasPassed(early[0]), early[0].payloads.length]).toEqual([false, 6]);
    expect(terminalReport(early[0], PLAIN)).toMatch(/11 models got no verdict.*\nNO VERDICT/);
    expect(junitReport(early[0])).toContain('errors="11"');
  });

  it("holds every model to a contract about fast mode", async () => {
    const send = (level, { model, fast }) => ({
      ...effort(level),
      ...(fast && model !== "acme/m9" && { service_tier: "priority" }),
    });
    const contract = { fast: { service_tier: "priority" } };
    const { report } = await certified({ ids, send, menu: ["off", "low"], contract });

    expect(report.problems).toMatchObject([{ id: "request.contract", cases: ["acme/m9 at low"] }]);
  });

  it("finds a fault of the conversation in a model that is not the first of its kind", async () => {
    const send = (level, { model, afterTool }) => (model === "acme/m9" && afterTool ? {} : effort(level));
    const { report } = await certified({ ids, send, menu: ["off", "low"] });

    expect(report.problems).toMatchObject([{ id: "request.tool-loop", cases: ["acme/m9 at low"] }]);
  });
});

it("blames a crash on one model", async () => {
  const send = (level, { model }) => {
    if (model === "acme/crashes") throw new Error("The gateway exited with 7");
    return effort(level);
  };
  const { report } = await certified({ ids: ["sound", "crashes"], send });

  expect(report.findings).toMatchObject([{ check: "plugin.responds", model: "acme/crashes" }]);
});

it("does not blame the plugin for an exception in a check", async () => {
  const contract = { on: { reasoning_effort: { matches: "(" } } };

  await expect(certified({ send: effort, contract })).rejects.toThrow();
});

it.each([
  ["lifts the clamp", { menu: [...BASE, "max"] }, "request.clamp"],
  ["declares the models", { needsConfig: true }, "request.declared"],
])("loses only the model whose row is refused in the config that %s", async (_name, plugin, check) => {
  const { report } = await certified({ ...plugin, ids: ["odd", "usual"], refusedRow: "odd", send: effort });

  expect(hasPassed(report)).toBe(false);
  expect(report.findings).toMatchObject([
    { check: "request.unfinished", model: "acme/odd", evidence: "Unrecognized key" },
    { check, model: "acme/usual" },
  ]);
});

it("gives no verdict and no table for a route that is not known", async () => {
  const { report, text } = await certified({ send: effort, needsConfig: true, entries: {} });

  expect([hasPassed(report), report.payloads, report.problems]).toEqual([false, [], []]);
  expect(text).toMatch(/--env NAME=VALUE.*NO VERDICT/s);
});

describe("the table", () => {
  it("names its fields, also a misspelt one", async () => {
    const { text } = await certified({ send: (level) => ({ ...effort(level), enable_thinkng: true }) });

    expect(text).toContain("\n  enable_thinkng, reasoning_effort:\n  acme/model");
  });

  it("leaves out a header that only happens to follow the level", async () => {
    const header = (level) => (level === "off" ? "" : "beta,".repeat(20));
    const { text } = await certified({ send: () => ({}), header, menu: BASE });

    expect(text).toMatch(/They differ only in headers.x-mode/);
    expect(text).toMatch(/no thinking field:\n {2}acme\/model {2}– +– +– +–\n/);
  });
});
