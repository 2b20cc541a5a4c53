import { describe, expect, it } from "vitest";
import { configOf } from "../config/test-support.js";
import { specFor } from "../spec/revisions.js";
import { validateConfig } from "./validate.js";

const GPT = "openai/gpt-5.5";
const findingsOf = (config, revision?) =>
  validateConfig(configOf(config), { spec: specFor({ revision }) }).findings;
const withDefaults = (defaults, agents = {}) => ({
  agents: { defaults: { model: GPT, ...defaults }, ...agents },
});
const withParams = (params) => withDefaults({ models: { [GPT]: { params } } });
const onRow = (row, defaults = {}) => ({
  ...withDefaults({ model: "acme/m", ...defaults }),
  models: {
    providers: {
      acme: { baseUrl: "https://acme.example/v1", api: "openai-completions", models: [{ id: "m", ...row }] },
    },
  },
});
const TAKES_EFFORT = { reasoning: true, compat: { supportsReasoningEffort: true } };

describe("a sound config has no finding", () => {
  it.each([
    {},
    withDefaults({
      thinkingDefault: "high",
      fastModeDefault: "auto",
      elevatedDefault: "full",
      imageModel: "a/b",
    }),
    withDefaults({
      model: "gpt-5.5",
      subagents: { thinking: "low", model: GPT },
      compaction: { mode: "safeguard" },
    }),
    withParams({ thinking: "x-high", fastMode: "on", reasoning: { summary: "auto" }, temperature: 1 }),
    withParams({ thinking: false }),
    withDefaults({ thinkingDefault: "low" }, { entries: { a: { thinkingDefault: "high" }, b: {} } }),
    withDefaults({ thinkingDefault: "low" }, { list: [{ id: "a", default: true, thinkingDefault: "low" }] }),
    withDefaults({
      thinkingDefault: "low",
      models: { [GPT]: { params: { thinking: "high" } }, "openai/o3": {} },
    }),
    withDefaults({ model: "unknown/model", thinkingDefault: "xhigh" }),
    onRow(TAKES_EFFORT, { thinkingDefault: "high" }),
    onRow({ reasoning: false }, { thinkingDefault: "off" }),
    { hooks: { mappings: [{ thinking: "{{payload.level}}" }], gmail: { thinking: "high" } } },
    withParams({ fast_auto_on_seconds: 30, fastSeconds: 30 }),
    { talk: { consultThinkingLevel: "ultra" }, tools: { exec: { reviewer: { thinking: "low" } } } },
    onRow({ reasoning: true, thinkingLevelMap: { high: "turbo", xhigh: null } }),
    withDefaults({
      model: `openrouter/${GPT}`,
      models: {
        [GPT]: { params: { thinking: "high" } },
        [`openrouter/${GPT}`]: { params: { thinking: "low" } },
      },
    }),
    { gateway: {}, channels: {}, keyOfALaterRelease: {} },
    { plugins: { entries: { x: { config: { thinking: 3 } } } }, channels: { fast: true } },
  ])("%j", (config) => {
    expect(findingsOf(config)).toEqual([]);
  });
});

describe("each fault has one finding, with its cause and fix", () => {
  it.each([
    ["error invalid-value", withDefaults({ reasoningDefault: "lots" }), "one of on", "2026.5"],
    ["error not-a-config", { name: "app", version: "1.0.0", browser: "index.js" }, "2 of its 3"],
    ["warning repeated-key", `{ agents: { list: [] },\n "agents": {} }`, "on line 1 is dropped"],
    ["error invalid-value", { hooks: { gmail: { thinking: "xhigh" } } }, "medium, high."],
    ["error invalid-value", { talk: { consultThinkingLevel: "lots" } }, "one of off"],
    ["error invalid-value", { tools: { exec: { reviewer: { thinking: "off" } } } }, "one of minimal"],
    ["error invalid-value", onRow({ compat: { reasoningEffortMap: { off: null } } }), "a string"],
    ["error unsupported-key", onRow({ thinkingLevelMap: { adaptive: "high" } }), "Use only off"],
    ["error unsupported-key", withDefaults({}, { entries: { a: { compaction: {} } } }), "agents.defaults"],
    ["error unsupported-key", { gateway: {}, agent: { model: GPT } }, "agents.defaults"],
    [
      "warning unmatched-entry",
      withDefaults({ model: `openrouter/${GPT}`, models: { [GPT]: { params: { thinking: "high" } } } }),
      `does not apply to openrouter/${GPT}`,
    ],
    [
      "warning unmatched-entry",
      withDefaults({
        model: "anthropic/claude-opus-4-7",
        models: { "anthropic/claude-opus-4.7": { params: { thinking: "high" } } },
      }),
      "does not apply to anthropic/claude-opus-4-7",
    ],
    ["error invalid-value", withDefaults({ thinkingDefault: "hgih" }), 'Did you mean "high"?'],
    ["error invalid-value", withDefaults({ thinkingDefault: "x-high" }), 'Did you mean "xhigh"?'],
    [
      "error invalid-value",
      withDefaults({}, { entries: { a: { fastModeDefault: "on" } } }),
      "Did you mean true?",
    ],
    ["error invalid-value", withDefaults({ verboseDefault: true }), 'Did you mean "on"?'],
    ["error invalid-value", withDefaults({ model: { primary: GPT, fallbacks: GPT } }), "a list of strings"],
    ["warning invalid-value", withParams({ thinking: "lots" }), "one of off,"],
    ["error invalid-value", onRow({ reasoning: "true" }), "Did you mean true?"],
    ["error invalid-value", withDefaults({ thinkingDefault: "ultra" }), "adaptive, max.", "2026.7"],
    ["error misspelt-key", withDefaults({ thinkingDefualt: "high" }), "Rename it to thinkingDefault."],
    ["error misspelt-key", withDefaults({ thinking: "high" }), "Rename it to thinkingDefault."],
    ["error misspelt-key", withDefaults({ fast_mode_default: true }), "Rename it to fastModeDefault."],
    ["warning misspelt-key", withParams({ thinkingLevel: "high" }), "Rename it to thinking."],
    ["error misplaced-key", { thinkingDefault: "high" }, "agents.defaults"],
    ["error misplaced-key", { thinkingDefualt: "high" }, "agents.defaults"],
    ["error misplaced-key", withDefaults({ models: { [GPT]: { thinking: "high" } } }), "params.thinking"],
    ["error misplaced-key", onRow({ thinkingFormat: "qwen" }), "in compat"],
    [
      "warning ignored-key",
      withDefaults({ params: { thinking: "high" } }),
      "agents.defaults.thinkingDefault",
    ],
    ["warning ignored-key", withDefaults({}, { list: [{ id: "a" }], entries: {} }), "not read"],
    ["error unsupported-key", withDefaults({ fastModeDefault: true }), "on each agent", "2026.7"],
    ["error unsupported-key", withDefaults({}, { entries: { a: {} } }), "agents.list", "2026.7"],
    ["warning unresolved-variable", withDefaults({ model: "${MODEL}" }), "MODEL"],
    ["warning unresolved-variable", withDefaults({ thinkingDefault: "${LEVEL}" }), "LEVEL"],
    ["error invalid-model", withDefaults({ model: "openai/" }), "provider/model"],
    [
      "warning no-provider",
      withDefaults({ model: "claude-opus-4-7" }),
      "Did you mean anthropic/claude-opus-4-7?",
    ],
    [
      "warning unknown-model",
      withDefaults({ model: "antropic/claude-opus-4-7" }),
      "anthropic/claude-opus-4-7",
    ],
    [
      "warning level-not-offered",
      withDefaults({ thinkingDefault: "max" }, { entries: { a: {}, b: {} } }),
      "becomes xhigh",
    ],
    [
      "warning level-not-offered",
      withDefaults({
        thinkingDefault: "xhigh",
        model: { primary: GPT, fallbacks: ["google/gemini-2.5-pro"] },
      }),
      "gemini-2.5-pro does not offer xhigh",
    ],
    ["warning not-reasoning", onRow({ reasoning: false }, { thinkingDefault: "high" }), "reasoning: true"],
    [
      "warning level-no-effect",
      onRow(TAKES_EFFORT, { thinkingDefault: "high", params: { extra_body: { reasoning_effort: "low" } } }),
      "extra_body pins reasoning_effort",
    ],
    [
      "warning fast-no-effect",
      withDefaults({ model: "google/gemini-2.5-pro", fastModeDefault: true }),
      "no effect",
    ],
    [
      "warning shadowed-default",
      withDefaults({ thinkingDefault: "low" }, { entries: { a: { thinkingDefault: "high" } } }),
      "agents.entries.a.thinkingDefault",
    ],
  ])("%s %#", (kind, config, words, revision?: string) => {
    const findings = findingsOf(config, revision);
    expect(findings.map(({ severity, check }) => `${severity} ${check}`)).toEqual([kind]);
    expect(`${findings[0]!.message} ${findings[0]!.fix}`).toContain(words);
  });
});

it("places a vendor's refusal at the setting that leads to it, in the included file", () => {
  const config = configOf(
    { agents: { defaults: { $include: "d.json5" } } },
    {
      "d.json5": `{ model: "deepseek/deepseek-v4-pro",\n  thinkingDefault: "high", params: { extra_body: { reasoning_effort: "auto" } } }`,
    },
  );
  expect(validateConfig(config).findings.filter(({ severity }) => severity === "error")).toMatchObject([
    {
      check: "vendor-refusal",
      severity: "error",
      file: expect.stringMatching(/d\.json5$/),
      line: 2,
      column: 3,
      excerpt: 'thinkingDefault: "high"',
    },
  ]);
});

it("reads the config a number of times that grows linearly with its agents and models", () => {
  const readsFor = (count) => {
    const ids = Array.from({ length: count }, (_, index) => `m${index}`);
    const config = configOf({
      agents: {
        defaults: { models: Object.fromEntries(ids.map((id) => [`acme/${id}`, { alias: `a-${id}` }])) },
        list: ids.map((id) => ({
          id,
          model: { primary: `a-${id}`, fallbacks: [id, `other/${id}`] },
          thinkingDefault: "max",
        })),
      },
      models: { providers: { acme: { models: ids.map((id) => ({ id, ...TAKES_EFFORT })) } } },
    });
    let reads = 0;
    const counting = (value) => {
      if (typeof value !== "object") return value;
      const copy = Array.isArray(value)
        ? value.map(counting)
        : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, counting(item)]));
      return new Proxy(Object.freeze(copy), { get: (target, key) => (reads++, target[key]) });
    };
    expect(validateConfig({ ...config, value: counting(config.value) }).findings).toHaveLength(count);
    return reads;
  };
  expect(readsFor(50) / readsFor(5)).toBeLessThan(11);
});

it("takes no top-level key of OpenClaw's own schema for a misspelling", () => {
  const keys = `accessGroups acp approvals attachments audio auth bindings broadcast browser canvasHost
    channels cli cloudWorkers commands commitments crestodian cron desktop diagnostics discovery
    env gateway hooks logging marketplaces mcp media memory messages meta models nodeHost
    plugins proxy secrets security session skills surfaces talk telemetry tools transcripts tts
    tui ui update web wizard worktreeAcceleration worktreeRoot`.split(/\s+/);
  expect(findingsOf(Object.fromEntries(keys.map((key) => [key, {}])))).toEqual([]);
});

it("places a repeated key in the included file that has it, under its path in the config", () => {
  const config = configOf(
    { agents: { defaults: { $include: ["d.json5"], verboseDefault: "on" } } },
    { "d.json5": `{ verboseDefault: "off",\n  verboseDefault: "full" }` },
  );
  expect(validateConfig(config).findings).toMatchObject([
    {
      check: "repeated-key",
      path: "agents.defaults.verboseDefault",
      file: expect.stringMatching(/d\.json5$/),
      line: 2,
    },
  ]);
});
