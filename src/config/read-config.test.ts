import { symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as fc from "fast-check";
import JSON5 from "json5";
import { describe, expect, it } from "vitest";
import { InputError } from "../errors.js";
import { valueAt } from "../json.js";
import { validateConfig } from "../validate/validate.js";
import { readConfig, specOfConfig } from "./read-config.js";
import { configOf, folderWith } from "./test-support.js";

const LEVEL = ["agents", "defaults", "thinkingDefault"];
const SAMPLE = `// Zoë's config
{
  agents: {
    defaults: { model: 'openai/gpt-5.5', "thinkingDefault": "high", },
    list: [{ id: "a", fastModeDefault: true }], /* more */
  },
}`;

describe("finding the file", () => {
  it.each([
    [{}, ".openclaw/openclaw.json"],
    [{ OPENCLAW_HOME: "~/other" }, "other/.openclaw/openclaw.json"],
    [{ OPENCLAW_HOME: "undefined" }, ".openclaw/openclaw.json"],
    [{ OPENCLAW_HOME: "~/old" }, "old/.clawdbot/clawdbot.json"],
    [{ OPENCLAW_PROFILE: "work" }, ".openclaw/openclaw.json"],
    [{ OPENCLAW_STATE_DIR: "~/state", OPENCLAW_PROFILE: "work" }, "state/openclaw.json"],
    [{ OPENCLAW_STATE_DIR: "~/state", OPENCLAW_CONFIG_PATH: "~/named.json5" }, "named.json5"],
  ])("follows %o", (env, file) => {
    const home = folderWith({ ".openclaw/openclaw.json": {}, "state/openclaw.json": {}, [file]: { file } });
    expect(readConfig({ env: { HOME: home, ...env } }).value).toEqual({ file });
  });

  it("is empty with no file at the default location, but a named file must exist", () => {
    const env = { HOME: folderWith({}) };
    expect(readConfig({ env })).toMatchObject({ value: {}, configFile: undefined });
    expect(() => readConfig({ env: { ...env, OPENCLAW_CONFIG_PATH: "~/x" } })).toThrow("no such file");
    expect(() => readConfig({ env, file: env.HOME })).toThrow("not a regular file");
  });

  it("takes the revision from the option, else the config, else the newest", () => {
    const meta = (lastTouchedVersion) => ({ meta: { lastTouchedVersion } });
    expect(specOfConfig(meta("2026.6.5")).revision).toBe("2026.7");
    expect(specOfConfig(meta("2026.6.5"), "2026.7").release).toBe("2026.7.1-beta.2");
    expect(specOfConfig(meta("dev")).revision).toBe("2026.9");
  });
});

describe("syntax", () => {
  it.each([
    ["LF", SAMPLE],
    ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
    ["a BOM", `\uFEFF${SAMPLE}`],
  ])("finds a value's line and column with %s", (_, text) => {
    expect(configOf(text).locate(LEVEL)).toMatchObject({
      line: 4,
      column: 42,
      excerpt: '"thinkingDefault": "high"',
    });
  });

  it("points at the later of two equal keys, which is the one that counts", () => {
    const config = configOf("{a: 1,\na: 2}");
    expect([config.value.a, config.locate(["a"])?.line]).toEqual([2, 2]);
  });

  it.each([
    ["{\n  a: 1\n  b: 2 }", /openclaw\.json:3:3: invalid character 'b'/],
    ["[]", /must be an object/],
    ["", /is empty/],
    [`{a:${"[".repeat(50_000)}${"]".repeat(50_000)}}`, /limit of 100 levels/],
    [" ".repeat(8 * 1024 * 1024 + 1), /limit of 8 MB/],
  ])("refuses bad input %#", (text, message) => {
    expect(() => configOf(text)).toThrow(message);
  });
});

describe("includes", () => {
  it("merges objects, joins lists, lets siblings win and remembers each value's file", () => {
    const config = configOf(
      { agents: { $include: ["a.json5", "parts/b.json5"], defaults: { verboseDefault: "full" } } },
      {
        "a.json5": { defaults: { thinkingDefault: "low", verboseDefault: "on" }, list: [{ id: "a" }] },
        "parts/b.json5": { defaults: { $include: "c.json5" }, list: [{ id: "b" }] },
        "parts/c.json5": "{\n\n thinkingDefault: 'high' }",
      },
    );
    expect(config.value.agents).toEqual({
      defaults: { thinkingDefault: "high", verboseDefault: "full" },
      list: [{ id: "a" }, { id: "b" }],
    });
    const place = (...path) => `${basename(config.locate(path)!.file)}:${config.locate(path)!.line}`;
    expect(place(...LEVEL)).toBe("c.json5:3");
    expect(place("agents", "list", 1, "id")).toBe("b.json5:7");
    expect(place("agents", "defaults", "verboseDefault")).toBe("openclaw.json:8");
  });

  const chain = (length, each) =>
    Object.fromEntries(Array.from({ length }, (_, n) => [`f${n}`, n + 1 < length ? each(`f${n + 1}`) : {}]));

  it("allows ten levels", () => {
    expect(
      configOf(
        { $include: "f0", a: 1 },
        chain(10, ($include) => ({ $include })),
      ).value,
    ).toEqual({ a: 1 });
  });

  it.each([
    ["f0", { f0: { $include: "openclaw.json" } }, /f0:2:3: .*cycle/],
    ["gone", {}, /openclaw\.json:2:3: cannot include "gone": there is no such file/],
    ["../outside", {}, /outside the config's folder/],
    ["f0", { f0: `{}${" ".repeat(2 * 1024 * 1024)}` }, /limit of 2 MB/],
    ["f0", chain(11, ($include) => ({ $include })), /limit of 10/],
    ["f0", chain(9, (name) => ({ $include: Array(20).fill(name) })), /10000 files/],
    ["f0", { f0: "[]" }, /must hold an object/],
    ["f0", { f0: "{" }, /f0:1:2/],
    ["a\0b", {}, /not a valid path/],
    [7, {}, /takes a path/],
  ])("refuses a bad include %#", ($include, files, message) => {
    expect(() => configOf({ $include, a: 1 }, files)).toThrow(message);
  });

  it("lets a link leave the folder only for one of the include roots", () => {
    const outside = folderWith({ "part.json": { a: 1 } });
    const dir = folderWith({ "openclaw.json": { $include: "link/part.json" } });
    symlinkSync(outside, join(dir, "link"), "junction");
    const file = join(dir, "openclaw.json");
    expect(() => readConfig({ file, env: {} })).toThrow("OPENCLAW_INCLUDE_ROOTS");
    expect(readConfig({ file, env: { OPENCLAW_INCLUDE_ROOTS: outside } }).value).toEqual({ a: 1 });
  });
});

describe("variables", () => {
  it("takes the first source that has one, and leaves other forms alone", () => {
    const { value } = configOf(
      {
        env: { A: "config", B: "config", C: "config", D: "config", vars: { E: "vars" } },
        agents: { "${A}": "${A} ${B} ${C} ${D} ${E} ${F} $${A} ${a} ${A:-x}" },
        models: { providers: { p: { apiKey: "${G}", headers: { Authorization: "${G}" } } } },
      },
      { "work/.env": "A=work\nB=work", ".env": "A=state\nB=state\nexport C='state'" },
      { A: "process", F: "" },
    );
    expect(value.agents).toEqual({ "${A}": "process work state config vars ${F} ${A} ${a} ${A:-x}" });
    expect(valueAt(value, ["models", "providers", "p"])).toEqual({
      apiKey: "redacted",
      headers: { Authorization: "redacted" },
    });
  });

  it("reads gateway.env last of the files, and no address from the working folder", () => {
    const agents = { text: "${A} ${B} ${MY_BASE_URL}" };
    const files = {
      "work/.env": "MY_BASE_URL=work",
      ".env": "A=state",
      ".config/openclaw/gateway.env": "A=gateway\nB=gateway\nMY_BASE_URL=gateway",
    };
    expect(configOf({ agents }, files).value.agents.text).toBe("state gateway gateway");
    expect(configOf({ agents }, files, { OPENCLAW_STATE_DIR: "~/" }).value.agents.text).toBe(
      "state ${B} ${MY_BASE_URL}",
    );
  });

  it("fills in a setting from a variable that is only named like a credential", () => {
    const agents = { model: "${MODEL_KEY}", level: "${LEVEL_KEY}" };
    expect(configOf({ agents }, {}, { MODEL_KEY: "openai/gpt-5.5", LEVEL_KEY: "low" }).value).toEqual({
      agents: { model: "openai/gpt-5.5", level: "low" },
    });
  });

  it.each([
    ["https://host.example;key=k/v1", "https://host.example/v1"],
    ["https://host.example:k/v1", "https://host.example/v1"],
    ["http://[::1]:8000/v1", "http://[::1]:8000/v1"],
    ["https://<resource>.example.com", "https://<resource>.example.com"],
    ["https://api.anthropic.com", "https://api.anthropic.com"],
    ["http://127.0.0.1:11434/v1/", "http://127.0.0.1:11434/v1/"],
    ["https://me:pw@host.example/tok3n/openai/v1?key=k", "https://host.example/redacted/openai/v1"],
    ["https://me:p/w@host.example/v1", "https://redacted.invalid"],
    ["sk-pasted-here", "https://redacted.invalid"],
  ])("keeps only the public part of %s", (baseUrl, shown) => {
    expect(configOf({ models: { baseUrl } }).value).toEqual({ models: { baseUrl: shown } });
  });
});

it("reads or refuses damaged and arbitrary configs, and never crashes", async () => {
  const file = join(folderWith({}), "openclaw.json");
  const piece = fc.constantFrom(
    ..."{}[],:'\"\\/*\n\r\t\0é😀+-.0".split(""),
    "$include",
    "${A}",
    "0x1",
    "NaN",
    "\\u0061",
    "\\\n",
    "",
  );
  const damaged = fc
    .array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(3), piece), { maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SAMPLE),
    );
  const key = fc.constantFrom(
    ..."agents defaults list entries model models primary fallbacks params providers id alias a/b".split(" "),
    ..."thinking thinkingDefault extra_body compat baseUrl __proto__ constructor".split(" "),
  );
  const value = fc.anything({
    key,
    maxDepth: 4,
    maxKeys: 4,
    values: [key, piece, fc.boolean(), fc.constant(null), fc.nat()],
  });
  const arbitrary = fc
    .record({ agents: fc.record({ defaults: value, list: value }), models: value })
    .map((config) => JSON5.stringify(config));
  let read = 0;
  await fc.assert(
    fc.property(fc.oneof(damaged, arbitrary), (text) => {
      writeFileSync(file, text);
      try {
        const config = readConfig({ file, env: {} });
        validateConfig(config);
        config.locate(LEVEL);
        read++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(read).toBeGreaterThan(150);
});
