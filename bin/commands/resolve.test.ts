import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { execa } from "execa";
import { afterEach, describe, expect, it, vi } from "vitest";
import { allowedConfig } from "../../conformance/against/allowed-config.js";
import { packagePath } from "../../src/package-root.js";
import { PLAIN } from "../../conformance/reporters/terminal/layout.js";
import { readConfig } from "../../src/config/read-config.js";
import { configOf, folderWith } from "../../src/config/test-support.js";
import { createContext } from "../../src/resolver/context.js";
import { explain } from "../../src/explain/resolve.js";
import { renderExplanation } from "../render/render-explanation.js";
import { chooseSubject } from "../../src/explain/subject.js";
import { json, thinkcheck } from "./test-support.js";

const CONFIG = `{
  agents: {
    defaults: {
      model: { primary: "smart", fallbacks: ["google/gemini-2.5-pro"] },
      models: { "openai/gpt-5.5": { alias: "smart" } },
    },
    entries: { main: { thinkingDefault: "max" } },
  },
}`;

const configured = { "openclaw.json": CONFIG };

afterEach(() => void vi.restoreAllMocks());

describe("resolve", () => {
  it("shows each layer with its place, the remap, the request and the fallbacks", async () => {
    const { code, text } = await thinkcheck(["resolve", "hello"], configured);
    expect(code).toBe(0);
    expect(text).toContain("openai/gpt-5.5 · OpenClaw 2026.9.6 (the newest recorded)");
    expect(text).toMatch(/▸ agent default +max +openclaw\.json:7 +agents\.entries\.main\.thinkingDefault/);
    expect(text).toMatch(/max → xhigh: .*\[remap\.top-level\]/);
    expect(text).toMatch(/reasoning\.effort = "xhigh".*\nto +POST https:\/\/api\.openai\.com\/v1\/responses/);
    expect(text).toContain("google/gemini-2.5-pro: xhigh → high");
  });

  it("plays several messages as one session, with no config", async () => {
    const { turns } = await json([
      "resolve",
      "-m",
      "openai/gpt-5.5",
      "--stored",
      "fastMode=true",
      "/t low",
      "hi",
    ]);
    expect(turns).toMatchObject([
      { prompt: null, requests: [], session: { fastMode: true, thinkingLevel: "low" } },
      { prompt: "hi", requests: [{ body: { reasoning: { effort: "low" }, service_tier: "priority" } }] },
    ]);
  });

  it("starts from a stored session and its model, under any --stored value", async () => {
    const entry = {
      thinkingLevel: "low",
      verboseLevel: "on",
      providerOverride: "openai",
      modelOverride: "gpt-5.4",
    };
    const files = { ...configured, "agents/main/sessions/sessions.json": { "agent:main:main": entry } };
    expect(
      await json(["resolve", "--session", "main", "--stored", "verboseLevel=full", "hi"], files),
    ).toMatchObject({
      model: "openai/gpt-5.4",
      turns: [{ effective: { thinking: "low", verbose: "full" } }],
    });
  });

  it("reads a large message from stdin, and shows only its start", async () => {
    const stdin = Readable.from([Buffer.from(`/t high ${"word ".repeat(200_000)}\n`)]);
    vi.spyOn(process, "stdin", "get").mockReturnValue(stdin as typeof process.stdin);
    const { text } = await thinkcheck(["resolve", "-m", "openai/gpt-5.5", "-"]);
    expect(text).toContain("high, from the inline directive");
    expect(text.length).toBeLessThan(2000);
  });

  it.each([
    [["-m", "deepseek/deepseek-v4-pro", "/t low hi"], "low is folded into high"],
    [["-m", "google/gemini-2.5-pro", "hi /fast on"], "no effect on this route"],
    [["-m", "acme/m", "--spec", "2026.9", "hi"], "an assumption"],
    [["-m", "antropic/claude-opus-4-7", "hi"], "Did you mean anthropic/claude-opus-4-7?"],
    [["/t hgih"], "Did you mean high?"],
    [["/thnik high"], "Did you mean /think?"],
    [["see /usr/bin/model and /models/x"], "POST"],
    [["--against", "reference", "/t low", "hi"], "reference agrees."],
  ])("answers %j with %s", async (args, words) => {
    expect(await thinkcheck(["resolve", ...args], configured)).toEqual({
      code: 0,
      text: expect.stringContaining(words),
    });
  });

  it.each([
    [["-m", "smrat", "hi"], "Did you mean smart?"],
    [["-m", "opus", "hi"], "Did you mean anthropic/claude-opus-5?"],
    [["-m", "deepseek", "hi"], "Did you mean deepseek/deepseek-v4-"],
    [["-m", "deepsek", "hi"], "Did you mean deepseek/deepseek-v4-"],
    [["-a", "mian", "hi"], "Did you mean main?"],
    [["--stored", "thinking=high", "hi"], "Did you mean thinkingLevel?"],
    [["--stored", "thinkingLevel=hihg", "hi"], "Did you mean high?"],
    [["--stored", "thinkingLevel=low", "--stored", "thinkingLevel=high", "hi"], "more than once"],
    [["--stored", "high", "hi"], "KEY=VALUE"],
    [["/t high /model opus hi"], "a message of its own"],
    [["/model smrat"], "Did you mean smart?"],
    [["/new opus"], "/new"],
    [["do it /elevated on"], "/elevated"],
    [[" "], "empty"],
    [["--plugin", "x", "hi"], "--against"],
  ])("refuses %j with %s", async (args, words) => {
    expect(await thinkcheck(["resolve", ...args], configured)).toEqual({
      code: 2,
      text: expect.stringContaining(words),
    });
  });

  it("fits a narrow terminal, and keeps a message from driving it", () => {
    const config = {
      ...configOf(CONFIG),
      configFile: "c.json",
      locate: () => ({ file: "c.json", line: 1, column: 1, excerpt: "" }),
    };
    const explanation = explain(chooseSubject({ config }), ["/t low", "\u001b[2J hi"]);
    const text = renderExplanation(explanation, config, { ...PLAIN, width: 50 });
    expect(text.split("\n").filter((line) => line.length > 50 && line.trim().includes(" "))).toEqual([]);
    expect(text).not.toContain("\u001b");
  });
});

it("validate exits 1 for errors, and for warnings under --strict", async () => {
  const wrong = { "openclaw.json": CONFIG.replace('"max"', '"hgih"') };
  const { code, text } = await thinkcheck(["validate"], wrong);
  expect(code).toBe(1);
  expect(text).toMatch(
    /openclaw\.json:7:24 error \[invalid-value\]\n.*\n +7 │ thinkingDefault: "hgih"\n +Fix: .*"high"/,
  );
  expect((await thinkcheck(["resolve", "hi"], wrong)).text).toContain("Run thinkcheck validate");
  expect((await thinkcheck(["validate"], configured)).code).toBe(0);
  expect((await thinkcheck(["validate", "--strict"], configured)).code).toBe(1);
  expect((await thinkcheck(["validate", "--strict"], { "openclaw.json": {} })).code).toBe(0);
  expect((await thinkcheck(["validate"])).code).toBe(2);
});

it("levels lists the config's models, each with its default, remaps and fields", async () => {
  const { models } = await json(["levels"], configured);
  expect(models.map(({ model }) => model)).toEqual(["openai/gpt-5.5", "google/gemini-2.5-pro"]);
  expect(models[0]).toMatchObject({ default: "medium", configured: { level: "xhigh" } });
  const { text } = await thinkcheck(["levels", "openai/gpt-5.5"]);
  expect(text).toMatch(/▸ medium +reasoning\.effort = "medium"/);
  expect(text).toMatch(/max +not offered; becomes xhigh/);
});

it("prints and forwards no secret, and changes no file", async () => {
  const secret = "planted-credential";
  const params = {
    apiKey: secret,
    extra_body: { user: secret, chat_template_kwargs: { enable_thinking: true, session: secret } },
  };
  const provider = {
    baseUrl: `https://me:${secret}@acme.example/${secret}/\${PLANTED}/v1?key=${secret}`,
    api: "openai-completions",
    apiKey: "${PLANTED}",
    headers: { Authorization: secret },
    models: [
      { id: "m", name: secret, reasoning: true, headers: { key: secret }, compat: { token: secret }, params },
    ],
  };
  const main = {
    token: secret,
    verboseDefault: secret,
    reasoningDefault: "${PLANTED}",
    thinkingDefualt: secret,
    params,
  };
  const state = folderWith({
    // On one line, so that every excerpt has secrets beside it.
    "openclaw.json": JSON.stringify({
      env: { KEY: secret },
      channels: { telegram: { botToken: secret } },
      hooks: { token: secret },
      secrets: { providers: { vault: { source: "exec", command: secret } } },
      models: { providers: { acme: provider } },
      agents: {
        defaults: { model: "acme/m", thinkingDefault: "max", models: { "acme/m": { params } } },
        entries: { main },
      },
    }),
    "broken.json": `{ apiKey: "${secret}" oops }`,
    ".env": `PLANTED=${secret}`,
    "agents/main/sessions/sessions.json": { "agent:main:main": { thinkingLevel: "low", token: secret } },
  });
  const snapshot = () =>
    readdirSync(state, { recursive: true, withFileTypes: true }).map((entry) =>
      entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "utf8") : entry.name,
    );
  const before = snapshot();
  for (const args of [
    ["validate"],
    ["levels"],
    ["resolve", "--session", "main", "--against", "reference", "hi"],
  ]) {
    for (const format of [[], ["--json"]]) {
      const { text } = await thinkcheck([...args, ...format], {}, state);
      expect(text).toContain("acme/m");
      expect(text).not.toContain("planted");
    }
  }
  expect((await thinkcheck(["validate", join(state, "broken.json")])).text).not.toContain("planted");
  const forwarded = JSON.stringify(
    allowedConfig(createContext({ config: readConfig({ env: { OPENCLAW_STATE_DIR: state } }).value })),
  );
  expect(forwarded).toContain("enable_thinking");
  expect(forwarded).not.toMatch(/planted|channels|hooks|secrets|headers/i);
  expect(snapshot()).toEqual(before);
});

describe("a credential in the wrong place is not printed", () => {
  const KEY = `sk-${"planted0".repeat(3)}`;
  const onRelay = (provider, params = {}) => ({
    agents: { defaults: { model: "acme/m", params } },
    models: {
      providers: { acme: { api: "openai-completions", models: [{ id: "m", reasoning: true }], ...provider } },
    },
  });
  const withDefaults = (defaults) => ({ agents: { defaults } });

  it.each([
    withDefaults({ model: "${ACME_API_KEY}" }),
    withDefaults({ model: "openai/${ACME_API_KEY}" }),
    withDefaults({ model: { primary: "openai/gpt-5.5", fallbacks: ["${ACME_API_KEY}", "${LONG}"] } }),
    withDefaults({ model: KEY }),
    withDefaults({ model: `openai/${KEY}`, thinkingDefault: `openai/${KEY}` }),
    withDefaults({ model: "planted0".repeat(4) }),
    withDefaults({ model: "openai/gpt-5.5", params: { serviceTier: "planted" } }),
    withDefaults({ model: "anthropic/claude-opus-4-7", params: { service_tier: "${OTHER}" } }),
    onRelay({ baseUrl: "https://${ACME_API_KEY}.example/v1" }),
    onRelay({ baseUrl: "https://${OTHER}/v1", apiKey: "${OTHER}" }),
    onRelay({ baseUrl: `https://${KEY}.example/v1` }),
    onRelay({ baseUrl: "https://acme.example;key=planted/v1" }),
    onRelay({}, { extra_body: { reasoning: { effort: "low", planted: true, deep: [{ planted: 1 }] } } }),
    onRelay({}, { extraBody: { reasoning: { effort: "planted", api_key: 7_777_777 } } }),
  ])("%j", async (config) => {
    const env = `ACME_API_KEY=planted\nOTHER=planted\nLONG=${"planted0".repeat(4)}`;
    const state = folderWith({ "openclaw.json": config, ".env": env });

    for (const args of [["validate"], ["levels"], ["resolve", "/fast on hi"]]) {
      for (const format of [[], ["--json"]]) {
        const { text } = await thinkcheck([...args, ...format], {}, state);
        expect(text).not.toBe("");
        expect(text).not.toMatch(/planted|7777777/);
      }
    }
  });
});

describe.each([
  ["with its mark", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["without a mark", (text) => Buffer.from(text, "utf16le")],
  ["big-endian", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("UTF-16 %s is refused", (_, encode) => {
  it.each([
    [".env", "LEVEL=high"],
    ["openclaw.json", "{}"],
  ])("in %s", async (file, text) => {
    const state = folderWith({ "openclaw.json": { agents: { defaults: { thinkingDefault: "${LEVEL}" } } } });
    writeFileSync(join(state, file), encode(text));

    expect(await thinkcheck(["resolve", "hi"], {}, state)).toEqual({
      code: 2,
      text: expect.stringContaining(`${file}: it is not UTF-8`),
    });
  });

  it("on stdin", async () => {
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([encode("/think high hi")]));

    expect(await thinkcheck(["resolve", "-"])).toEqual({
      code: 2,
      text: expect.stringContaining("not UTF-8"),
    });
  });
});

it.skipIf(process.platform === "win32").each([
  [`echo '{ agents: { defaults: { thinkingDefault: "hgih" } } }'`, 1, 'Did you mean "high"?'],
  ["yes", 2, "limit of 8 MB"],
])("validates a config from the pipe <(%s)", async (source, exitCode, words) => {
  const args = [
    "-c",
    `"$0" "$1" validate <(${source})`,
    process.execPath,
    packagePath("dist", "thinkcheck.cjs"),
  ];

  expect(await execa("bash", args, { reject: false, all: true })).toMatchObject({
    exitCode,
    all: expect.stringContaining(words),
  });
});
