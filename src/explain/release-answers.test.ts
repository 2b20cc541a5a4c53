import { describe, expect, it } from "vitest";
import { configOf } from "../config/test-support.js";
import { compareReleases, listLevels, resolve, specFor, validateConfig } from "../index.js";
import { thinkingFieldsOf } from "../providers/sent-fields.js";
import { releaseDeviations } from "../releases/release-deviations.js";
import { openScope } from "../releases/scope.js";
import { ownRecordings } from "../releases/test-support.js";

const OPUS = "anthropic/claude-opus-4-7";
const DEEPSEEK = "deepseek/deepseek-v4-pro";

const on = (lastTouchedVersion, defaults = {}) => ({ meta: { lastTouchedVersion }, agents: { defaults } });
const sent = ({ requests }) => requests.map(({ body }) => thinkingFieldsOf(body));
const checks = (config, options?) =>
  validateConfig(configOf(config), options).findings.map(({ check }) => check);

describe("the answer is the release's", () => {
  it("drops an inline level on 2026.8.2, and says what the page says", () => {
    const [turn] = resolve("/think high hello", { config: on("2026.8.2"), model: OPUS }).turns;

    expect(sent(turn)).toEqual([{ "thinking.type": "disabled" }]);
    expect(turn).toMatchObject({ prompt: "hello", effective: { thinking: "off" } });
    expect(turn.page).toContainEqual(
      expect.objectContaining({
        field: "body.output_config.effort",
        page: "high",
        deviation: "inline-ignored",
      }),
    );
  });

  it("honours an inline level on 2026.9.4", () => {
    const [turn] = resolve("/think high hello", { config: on("2026.9.4"), model: OPUS }).turns;

    expect(sent(turn)).toEqual([{ "thinking.type": "adaptive", "output_config.effort": "high" }]);
    expect(turn.page).toEqual([]);
  });

  it("takes a release's own deviations, not those of its revision's release", () => {
    const { release } = openScope({ config: on("2026.6.10") });

    expect(release).toMatchObject({ listed: "2026.6.10", isChecked: true });
    expect(release.deviations).not.toEqual(releaseDeviations("2026.7.1-beta.2").deviations);
  });

  it("carries a level that the release did not store into later turns", () => {
    const [, turn] = resolve(["/t x_high", "hi"], { release: "2026.9.6", model: "openai/gpt-5.5" }).turns;

    expect(turn.session).toEqual({});
    expect(turn.page).toContainEqual({ field: "body.reasoning.effort", page: "xhigh", release: "medium" });
  });

  it("lists and reports that DeepSeek's max is sent as high", () => {
    const { levels } = listLevels([DEEPSEEK], { release: "2026.9.6" }).models[0];

    expect(levels.find(({ level }) => level === "max")).toMatchObject({
      sends: { reasoning_effort: "high" },
      page: [{ page: "max", deviation: "deepseek-max-as-high" }],
    });
    expect(checks(on("2026.9.6", { model: DEEPSEEK, thinkingDefault: "max" }))).toEqual(["not-carried-out"]);
    expect(checks(on("2026.9.6", { model: DEEPSEEK, thinkingDefault: "high" }))).toEqual([]);
  });

  it("gives the page's answer for a spec, with the release's beside it", () => {
    const spec = specFor({ revision: "2026.9" });
    const [turn] = resolve("/think max hello", { spec, model: DEEPSEEK }).turns;

    expect(sent(turn)).toMatchObject([{ reasoning_effort: "max" }]);
    expect(turn.release.deviations).toMatchObject([{ id: "deepseek-max-as-high" }]);
    expect(turn).not.toHaveProperty("basis");
    expect(checks(on("2026.9.6", { model: DEEPSEEK, thinkingDefault: "max" }), { spec })).toEqual([]);
  });

  it("reports a setting outside the request that the release does not carry out", () => {
    const config = on("2026.7.1-beta.2", { toolProgressDetail: "raw" });

    expect(checks(config)).toEqual(["not-carried-out"]);
    expect(checks(config, { release: "2026.9.6" })).toEqual([]);
  });
});

describe("nothing is invented", () => {
  it.each(["2026.1.30", "2027.3.1"])("for the release %s, which was not checked", (release) => {
    const config = configOf(on(release, { model: OPUS, thinkingDefault: "max" }));
    const notes = expect.arrayContaining([expect.stringContaining(`has not checked OpenClaw ${release}`)]);

    expect(resolve("hi", { config })).toMatchObject({
      notes,
      turns: [{ basis: "unknown", requests: [], effective: { thinking: "max" } }],
    });
    expect(listLevels([], { config })).toMatchObject({ notes, models: [{ basis: "unknown", levels: [] }] });
    expect(validateConfig(config)).toMatchObject({ notes, models: [], assumed: [OPUS], findings: [] });
  });

  it("for a model that nothing covers", () => {
    const { notes, turns } = resolve(["hi", "/think max", "hi"], { release: "2026.9.6", model: "acme/it's" });

    expect(notes).toEqual([expect.stringContaining("thinkcheck record openclaw@2026.9.6 -m 'acme/it'")]);
    expect(turns).toMatchObject([
      { basis: "unknown", requests: [], effective: { thinking: null } },
      { basis: "unknown", replies: [] },
      { basis: "unknown", requests: [], effective: { thinking: "max" }, page: [] },
    ]);
    expect(JSON.stringify(turns)).not.toMatch(/offers|reasoning_effort|\.invalid/);
  });
});

describe("a recording", () => {
  const model = "acme/one";
  const recording = {
    format: "openai-responses",
    url: "https://api.acme.example/v2/responses",
    menu: [{ id: "off" }, { id: "low", label: "on" }, { id: "xhigh" }],
    defaultLevel: "low",
    levels: {
      off: { fields: {} },
      low: { fields: { "reasoning.effort": "some" } },
      xhigh: { fields: { "reasoning.effort": "all" }, refusal: "Acme refuses the request" },
    },
    fast: { on: { model: "one-fast" }, off: {} },
  };
  const play = (messages, options = {}, changes = {}) => {
    ownRecordings()("2026.9.6", { model }, { ...recording, ...changes });
    return resolve(messages, { release: "2026.9.6", model, ...options }).turns;
  };

  it("gives the default, the route and the fields", () => {
    expect(play(["hi", "hi /fast on"])).toMatchObject([
      {
        basis: "recorded",
        page: [],
        requests: [{ url: recording.url, body: { model: "one", reasoning: { effort: "some" } } }],
      },
      { requests: [{ body: { model: "one-fast" } }], notes: [] },
    ]);
  });

  it("decides which levels are accepted, stored and remapped", () => {
    const [refused, remapped, stored, last] = play(["/t high", "hi", "/t xhigh", "hi"], {
      stored: { thinkingLevel: "medium" },
    });

    expect(refused.replies).toEqual([expect.stringContaining("Use one of: off, on, xhigh.")]);
    expect(remapped).toMatchObject({ effective: { thinking: "low" }, session: { thinkingLevel: "medium" } });
    expect(stored.session).toEqual({ thinkingLevel: "xhigh" });
    expect(last.notes).toEqual([expect.stringContaining("Acme refuses the request.")]);
  });

  it("tells a default that is not set from the same level chosen", () => {
    expect(play(["hi", "/t low hi"], {}, { unset: { fields: {} } }).map(sent)).toEqual([
      [{}],
      [{ "reasoning.effort": "some" }],
    ]);
  });

  it("has no answer for a level at which no request was seen", () => {
    expect(play(["hi"], {}, { levels: {} })).toMatchObject([{ basis: "unknown", requests: [] }]);
  });

  it.each([
    { auth: "oauth" },
    { release: "2026.9.5" },
    { config: { agents: { defaults: { params: { extra_body: { reasoning_effort: "low" } } } } } },
    { config: { models: { providers: { acme: { baseUrl: "https://relay.example/v1" } } } } },
  ])("does not answer for %j", (options) => {
    expect(play(["hi"], options)[0].basis).not.toBe("recorded");
  });

  it("answers for a release newer than thinkcheck, and shows where its page says otherwise", () => {
    const levels = { max: { fields: { "thinking.type": "enabled", reasoning_effort: "low" } } };
    const deepseek = { format: "chat-completions", url: "https://api.deepseek.com/chat/completions", levels };
    ownRecordings()(
      "2027.3.1",
      { model: DEEPSEEK },
      { ...deepseek, menu: [{ id: "max" }], defaultLevel: "max" },
    );

    expect(resolve("/t max hi", { release: "2027.3.1", model: DEEPSEEK }).turns).toMatchObject([
      {
        basis: "recorded",
        page: [{ field: "body.reasoning_effort", page: "max", release: "low", rule: "deepseek.max" }],
      },
    ]);
  });
});

describe("an upgrade", () => {
  const compare = (config, to = "2026.9.6") => compareReleases(configOf(config), { to });

  it("names the key that now wins, and passes its level to a fallback", () => {
    const { changes, notes } = compare(`{ meta: { lastTouchedVersion: "2026.5.7" }, agents: { defaults: {
      model: { primary: "${OPUS}", fallbacks: ["openai/gpt-5.5"] },
      thinkingDefault: "low",
      models: { "${OPUS}": { params: { thinking: "max" } } } } } }`);

    expect(changes).toMatchObject([
      {
        kind: "chat",
        line: 4,
        before: { sends: { "output_config.effort": "low" } },
        after: { sends: { "output_config.effort": "max" } },
        causes: ["params.thinking (line 4) now beats thinkingDefault (line 3)"],
      },
      { kind: "fallback", after: { effective: { thinking: "xhigh" } } },
    ]);
    expect(notes).toContainEqual(expect.stringContaining("now works"));
  });

  it("finds a default model and an alias that move", () => {
    const models = { "anthropic/claude-opus-4-8": {}, "anthropic/claude-opus-5": {} };

    expect(compare(on("2026.7.1-beta.2")).changes[0].causes).toContain("OpenClaw has another default model");
    expect(compare(on("2026.7.1-beta.2", { model: "opus", models })).changes[0].causes).toContain(
      '"opus" now means anthropic/claude-opus-5',
    );
  });

  it("finds a key that only the other release refuses", () => {
    expect(
      compare(on("2026.9.6", { model: OPUS, fastModeDefault: false }), "2026.7.35").findings,
    ).toMatchObject([{ severity: "error", path: "agents.defaults.fastModeDefault" }]);
  });

  it("finds nothing where nothing changes, and never takes the unknown for unchanged", () => {
    const config = on("2026.9.4", { model: OPUS, thinkingDefault: "high" });

    expect(compare(config)).toMatchObject({ changes: [], findings: [], unknown: [] });
    expect(compare(config, "2027.3.1")).toMatchObject({
      changes: [],
      unknown: [{ agent: "main", kind: "chat", model: OPUS }],
      notes: [expect.stringContaining("thinkcheck record openclaw@2027.3.1")],
    });
  });

  it("does not guess the release that it starts from", () => {
    expect(() => compare({})).toThrow("--from");
  });
});
