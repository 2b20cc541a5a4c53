import { describe, expect, it } from "vitest";
import { PROVIDER_IDS } from "../../../src/models/provider-ids.js";
import { createContext } from "../../../src/resolver/context.js";
import { REVISION_IDS, specFor } from "../../../src/spec/revisions.js";
import { runChecks } from "../../runner/run-checks.js";
import { referenceTarget } from "../../targets/reference/index.js";
import { TargetError } from "../../targets/target.js";
import { selectChecks } from "../select-checks.js";
import { rowsOf } from "./cells.js";
import { tableChecks } from "./table-checks.js";
import { rewriting } from "./test-support.js";

const spec = specFor();

async function run(target, filter: string[], strict = false) {
  const checks = await selectChecks(spec, { suite: "golden", filter });
  return runChecks({ target, spec, deviations: [], strict }, checks);
}

const minimal = (target) => ({ ...target, capabilities: { features: ["requests", "stored"] } });
const idsWith = ({ cases }, wanted) => cases.filter(({ status }) => status === wanted).map(({ id }) => id);

describe.each(["2026.5.7", "2026.7.1-beta.2", "2026.8.2", "2026.9.6"])("at %s", (release) => {
  const spec = specFor({ release });

  it("passes on the reference without a note", async () => {
    const trial = { target: referenceTarget(spec), spec, deviations: [], strict: true };
    const { cases } = await runChecks(trial, tableChecks(spec));
    expect(cases.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
  });

  it("has each model at every level that it offers", () => {
    const rows = rowsOf(spec).filter(({ model, auth }) => !(auth && model.startsWith("anthropic/")));
    for (const { model, levels, declared } of rows) {
      const { policy } = createContext({ spec, model, config: declared?.config });
      expect([model, ...levels.toSorted()]).toEqual([model, ...policy.levels.map(({ id }) => id).sort()]);
    }
  });
});

it("has a row for every provider with rules of its own", () => {
  const rows = REVISION_IDS.flatMap((revision) => rowsOf(specFor({ revision })));
  const played = new Set(rows.map(({ model }) => model.split("/")[0]));
  // The portal is MiniMax behind another sign-in.
  expect(PROVIDER_IDS.filter((id) => !played.has(id))).toEqual(["minimax-portal"]);
});

describe("an adapter with only requests and stored", () => {
  it("plays every cell that needs no fast mode, sign-in or custom provider", async () => {
    const report = await run(minimal(referenceTarget(spec)), ["table/**"]);
    expect(idsWith(report, "skipped").filter((id) => !/fast-|\/oauth\/|^table\/custom\//.test(id))).toEqual(
      [],
    );
    expect(idsWith(report, "passed")).toContain("table/ollama/qwen3:8b/off");
    expect(report.summary.failed).toBe(0);
  });

  it("passes nothing if it calls nothing", async () => {
    const { summary } = await run(minimal(rewriting(spec, () => undefined)), []);
    expect(summary).toMatchObject({ passed: 0, errored: 0 });
    expect(summary.failed).toBeGreaterThan(300);
  });
});

it("skips a model that the release under test does not serve", async () => {
  const on = async (name) =>
    (await run({ ...referenceTarget(spec), name, release: "2026.9.6" }, ["table/openai/o3/low"])).cases;
  expect(await on("openclaw@2026.9.6")).toMatchObject([
    { status: "skipped", reason: expect.stringContaining("catalog") },
  ]);
  expect(await on("module:adapter.mjs")).toMatchObject([{ status: "passed" }]);
});

it("outlives a crash at a neighbouring level, unless the target cannot run", async () => {
  const other = rewriting(spec, (body) => ({ ...body, thinking: { type: "enabled", budget_tokens: 2000 } }));
  const lowWith = (error) => {
    const open = (scenario, fetch) =>
      scenario.stored.thinkingLevel === "low" ? other.open(scenario, fetch) : Promise.reject(error);
    return run({ ...other, open }, ["table/anthropic/claude-haiku-4-5/low"]);
  };
  expect((await lowWith(new Error("crash"))).cases).toMatchObject([
    { status: "passed", notes: [{ actual: 2000 }] },
  ]);
  await expect(lowWith(new TargetError("gone"))).rejects.toThrow("gone");
});

it("blames only the field that is wrong", async () => {
  const target = rewriting(spec, (body) => ({ ...body, reasoning_effort: "high" }));
  const { cases } = await run(target, ["table/deepseek/deepseek-v4-pro/max"]);
  expect(cases[0].mismatches).toMatchObject([
    { field: "body.reasoning_effort", expected: "max", actual: "high" },
  ]);
});

it.each([
  [[{ type: "web_search" }], "passed"],
  [[{ type: "function" }], "failed"],
])("judges low for minimal on GPT-5 with the tools %j", async (tools, status) => {
  const target = rewriting(spec, (body) => ({ ...body, tools, reasoning: { effort: "low" } }));
  expect((await run(target, ["table/openai/gpt-5/minimal"])).cases[0].status).toBe(status);
});

describe("a request that differs from the reference's", () => {
  const withBudget = (change) => (body) => {
    if (body.thinking?.budget_tokens) body.thinking.budget_tokens = change(body.thinking.budget_tokens);
    return body;
  };
  const without = (key, when) => (body) => (when(body[key]) ? { ...body, [key]: undefined } : body);
  const isDisabled = (thinking) => thinking?.type === "disabled";
  const HAIKU = ["table/anthropic/claude-haiku-4-5/*", "claude/haiku-4-5/*"];

  it.each([
    ["other budgets in the same order", HAIKU, withBudget((tokens) => tokens + 500)],
    [
      "no thinking field for Opus 4.7 at off",
      ["claude/opus-4-7/off", "table/anthropic/claude-opus-4-7/off"],
      without("thinking", isDisabled),
    ],
    [
      "Claude's default effort left out",
      ["claude/opus-4-7/high", "table/anthropic/claude-opus-4-7/high"],
      without("output_config", Boolean),
    ],
    [
      "DeepSeek's default switch left out",
      ["deepseek/level/*", "table/deepseek/**"],
      without("thinking", (thinking) => !isDisabled(thinking)),
    ],
    [
      "OpenRouter's shorthand",
      ["openrouter/other/low", "table/openrouter/qwen/**"],
      ({ reasoning, ...body }) => ({ ...body, reasoning_effort: reasoning.effort }),
    ],
    [
      "a Gemini level in lower case",
      ["gemini/*/off", "table/google/**"],
      (body) => JSON.parse(JSON.stringify(body).replace(/"[A-Z]+"/, (level) => level.toLowerCase())),
    ],
  ])("is a note for %s", async (_, filter, rewrite) => {
    const { cases, summary } = await run(rewriting(spec, rewrite), filter);
    expect(summary.passed).toBe(cases.length);
    expect(cases.flatMap(({ notes }) => notes)).not.toEqual([]);
  });

  it.each([
    [
      "one budget for all levels",
      "table/anthropic/claude-haiku-4-5/low",
      "think.order",
      withBudget(() => 4096),
    ],
    [
      "budgets in reverse",
      "table/anthropic/claude-haiku-4-5/high",
      "think.order",
      withBudget((tokens) => 20_000 - tokens),
    ],
    [
      "no thinking field for Opus 5 at off",
      "table/anthropic/claude-opus-5/off",
      "think.off",
      without("thinking", isDisabled),
    ],
    [
      "an effort with no thinking",
      "table/anthropic/claude-opus-4-7/low",
      "think.named",
      without("thinking", Boolean),
    ],
    [
      "an effort that is not one of the ladder's",
      "table/deepseek/deepseek-v4-flash/high",
      "deepseek.high",
      (body) => ({ ...body, reasoning_effort: "ultra" }),
    ],
    [
      "a field that a custom server does not read",
      "table/custom/basic/low",
      "think.named",
      (body) => ({ ...body, reasoning_effort: undefined, think: "low" }),
    ],
    [
      "a switch that Z.AI does not read",
      "table/zai/glm-5.1/off",
      "think.off",
      (body) => ({ ...body, thinking: undefined, enable_thinking: false }),
    ],
    [
      "an effort that GPT-5.5 lacks",
      "table/openai/gpt-5.5/minimal",
      "openai.nearest-effort",
      (body) => ({ ...body, reasoning: { effort: "minimal" } }),
    ],
    [
      "a field that undoes the effort",
      "table/openrouter/qwen/qwen3-max/high",
      "think.named",
      (body) => ({ ...body, reasoning: { effort: "high", enabled: false } }),
    ],
    [
      "another effort in a fixture of a practice rule",
      "claude/opus-4-7/low",
      "claude.levels",
      (body) => ({ ...body, output_config: { effort: "medium" } }),
    ],
    [
      "no thinking in a fixture of a practice rule",
      "claude/haiku-4-5/low",
      "claude.levels",
      without("thinking", Boolean),
    ],
    ["no request in a fixture of a practice rule", "fast/no-effect", "fast.no-effect", () => undefined],
  ])("fails for %s", async (_, id, rule, rewrite) => {
    const [result] = (await run(rewriting(spec, rewrite), [id])).cases;
    expect(result.status).toBe("failed");
    expect(result.mismatches[0].rule).toBe(rule);
  });
});
