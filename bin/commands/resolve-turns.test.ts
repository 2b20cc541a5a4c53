import { describe, expect, it } from "vitest";
import { json, thinkcheck } from "./test-support.js";

const OPUS = "anthropic/claude-opus-4-7";
const GPT = "openai/gpt-5.5";
const GEMINI = "google/gemini-2.5-pro";

const home = (defaults, rest = {}, files = {}) => ({
  "openclaw.json": JSON.stringify(
    { meta: { lastTouchedVersion: "2026.9.6" }, agents: { defaults: { model: OPUS, ...defaults } }, ...rest },
    undefined,
    2,
  ),
  ...files,
});

async function lastTurn(args, files) {
  const { model, effective } = (await json(["resolve", ...args], files)).turns.at(-1);
  return [model, effective.thinking];
}

it("lists every kind of turn with its model, level and source", async () => {
  const files = home({
    thinkingDefault: "max",
    subagents: { model: GPT, thinking: "low" },
    heartbeat: { model: GEMINI },
  });
  const { text } = await thinkcheck(["resolve"], files);

  expect(text).toMatch(/chat +anthropic\/claude-opus-4-7 +max +openclaw.json:\d+ +thinkingDefault/);
  expect(text).toMatch(/sub-agent +openai\/gpt-5.5 +low +openclaw.json:\d+ +subagents.thinking/);
  expect(text).toMatch(/heartbeat +google\/gemini-2.5-pro +max → high/);
  expect(text).toMatch(/compaction +anthropic\/claude-opus-4-7 +low/);
});

describe("--as", () => {
  it("does not guess a sub-agent's level on a release that drops its caller's", async () => {
    const args = ["resolve", "--release", "2026.5.28", "-m", GPT, "--as", "subagent", "/think high"];
    const { text } = await thinkcheck(args, home({}));

    expect(text).toContain("2026.5.28 does not pass it on");
    expect(text).toMatch(/sends +not known/);
  });

  it.each([
    ["a sub-agent takes its caller's turn", ["--as", "subagent", "/think high go"], {}, [OPUS, "high"]],
    ["or the stored level", ["--as", "subagent", "--stored", "thinkingLevel=low"], {}, [OPUS, "low"]],
    [
      "its own setting wins",
      ["--as", "subagent", "/think high"],
      { subagents: { thinking: "low" } },
      [OPUS, "low"],
    ],
    [
      "the spawn's level wins over that",
      ["--as", "subagent", "--with", "thinking=max"],
      { subagents: { thinking: "low" } },
      [OPUS, "max"],
    ],
    [
      "a job has its own model",
      ["--as", "cron", "--with", `model=${GPT}`],
      { thinkingDefault: "max" },
      [GPT, "xhigh"],
    ],
    ["a summary ignores the session", ["--as", "compaction", "/think max"], {}, [OPUS, "low"]],
    [
      "unless told to inherit",
      ["--as", "compaction", "/think max"],
      { compaction: { thinkingLevel: "inherit" } },
      [OPUS, "max"],
    ],
  ])("%s", async (_, args, defaults, expected) => {
    expect(await lastTurn(args, home(defaults))).toEqual(expected);
  });

  it("refuses what the turn is not given", async () => {
    const { code, text } = await thinkcheck(["resolve", "--as", "cron", "--with", "thinkng=low"]);
    expect([code, text]).toEqual([2, expect.stringContaining("Did you mean thinking?")]);
  });
});

it("asks for the summary of /compact at low, and keeps the session's level", async () => {
  const { turns } = await json(["resolve", "/think max", "/compact", "hello"], home({}));

  expect(turns.map(({ requests }) => requests[0]?.body.output_config.effort)).toEqual([
    undefined,
    "low",
    "max",
  ]);
});

describe("--session", () => {
  const GROUP = "agent:main:telegram:group:-100";
  const files = home(
    { thinkingDefault: "high" },
    { channels: { modelByChannel: { telegram: { "-100": GEMINI } } } },
    {
      "agents/main/sessions/sessions.json": JSON.stringify({
        [GROUP]: { thinkingLevel: "low" },
        "agent:main:subagent:1": { thinkingLevel: "medium", modelProvider: "openai", model: "gpt-5.5" },
        "agent:main:cron:nightly": {},
      }),
      "cron/jobs.json": JSON.stringify({
        jobs: [{ id: "nightly", payload: { model: GPT, thinking: "low" } }],
      }),
    },
  );

  it.each([
    [GROUP, [GEMINI, "low"]],
    ["agent:main:subagent:1", [GPT, "medium"]],
    ["agent:main:cron:nightly", [GPT, "low"]],
  ])("knows %s", async (key, expected) => {
    expect(await lastTurn(["--session", key, "hello"], files)).toEqual(expected);
  });

  it("lists the keys after a wrong one", async () => {
    expect((await thinkcheck(["resolve", "--session", "nope", "hello"], files)).text).toContain(GROUP);
  });
});

describe("validate", () => {
  const checks = async (files) => (await json(["validate"], files)).findings.map(({ check }) => check);

  it.each([
    ["a sub-agent's", { subagents: { model: GEMINI, thinking: "xhigh" } }, {}],
    ["a heartbeat's", { thinkingDefault: "max", heartbeat: { model: GEMINI } }, {}],
    [
      "a channel's",
      { thinkingDefault: "max" },
      { channels: { modelByChannel: { telegram: { "-1": GEMINI } } } },
    ],
  ])("reports a level that %s model does not offer", async (_, defaults, rest) => {
    expect(await checks(home(defaults, rest))).toEqual(["level-not-offered"]);
  });

  it("reports a level in a mapping that runs no agent", async () => {
    const hooks = { mappings: [{ match: { path: "ping" }, action: "wake", thinking: "high" }] };
    expect(await checks(home({}, { hooks }))).toEqual(["not-applied"]);
  });
});
