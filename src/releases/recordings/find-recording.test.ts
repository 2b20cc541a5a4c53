import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { configOf, folderWith } from "../../config/test-support.js";
import { createContext } from "../../resolver/context.js";
import { findRecording, keyOf } from "./find-recording.js";
import { installedPlugins, stampOf } from "./installed-plugins.js";
import { saveOwn, SWITCH, useOwnFolder } from "./test-support.js";

const RELEASE = "2026.9.6";
const OPUS = "anthropic/claude-opus-4-8";

const on = (model: string, config = {}, auth?: "oauth") => createContext({ model, config, auth });
const withParams = (model: string, params: object) => ({
  agents: { defaults: { models: { [model]: { params } } } },
});
const acme = (row = {}, provider = {}) => ({
  models: {
    providers: {
      acme: {
        baseUrl: "https://api.acme.example/v1",
        ...provider,
        models: [{ id: "m", reasoning: true, ...row }],
      },
    },
  },
});

const pluginFiles = (folder: string, version: string, provider = "acme") => ({
  [`${folder}/openclaw.plugin.json`]: { id: provider, providers: [provider] },
  [`${folder}/package.json`]: { name: `@openclaw/${provider}-provider`, version },
  [`${folder}/index.js`]: "export default {};",
});

beforeEach(useOwnFolder);

describe("an own recording", () => {
  const save = (context = on("acme/m", acme())) =>
    saveOwn({ key: keyOf(RELEASE, context), plugins: [], recording: SWITCH });

  it("answers for its release, model and row, and beats a shipped one", () => {
    save();
    save(on(OPUS));

    expect(findRecording(RELEASE, on("acme/m", acme()))).toEqual({ ...SWITCH, source: "own", plugins: [] });
    expect(findRecording(RELEASE, on(OPUS))?.source).toBe("own");
    expect(findRecording("2026.9.5", on("acme/m", acme()))).toBeUndefined();
  });

  it.each([
    ["the row", acme({ compat: { thinkingFormat: "zai" } })],
    ["the row's params", acme({ params: { thinking: "high" } })],
    ["the provider's api", acme({}, { api: "openai-responses" })],
    ["the provider's host", acme({}, { baseUrl: "https://other.example/v1" })],
    ["a request param", { ...acme(), ...withParams("acme/m", { extra_body: { reasoning_effort: "low" } }) }],
    ["the kind of credential", { ...acme(), auth: { profiles: { a: { provider: "acme", mode: "oauth" } } } }],
  ])("is not used after a change to %s", (_what, config) => {
    save();

    expect(findRecording(RELEASE, on("acme/m", config))).toBeUndefined();
  });

  it("outlives edits that cannot change a request's fields", () => {
    save(on("acme/m", acme({ compat: { a: 1, b: 2 } })));
    const config = {
      ...acme({ name: "M", compat: { b: 2, a: 1 } }, { apiKey: "new" }),
      ...withParams("acme/m", { thinking: "low", fastMode: true }),
    };

    expect(findRecording(RELEASE, on("acme/m", config))?.source).toBe("own");
  });

  it.each<[string, (text: string) => string]>([
    ["cut short", (text) => text.slice(0, text.length / 2)],
    ["empty", () => ""],
    ["null", () => "null"],
    ["edited", (text) => text.replace('"enable_thinking": true', '"enable_thinking": false')],
    ["in a later format", (text) => text.replace('"version": 1', '"version": 2')],
  ])("is not used when its file is %s", (_what, damage) => {
    const file = save();
    writeFileSync(file, damage(readFileSync(file, "utf8")));

    expect(findRecording(RELEASE, on("acme/m", acme()))).toBeUndefined();
  });

  it("is not used for another model when its file is copied there", () => {
    writeFileSync(save(), readFileSync(save(on(OPUS))));

    expect(findRecording(RELEASE, on("acme/m", acme()))).toBeUndefined();
  });

  it("is not used once its plugin is edited, removed or of another version", () => {
    const root = join(folderWith(pluginFiles("plugin", "1.0.0")), "plugin");
    const [context, label] = [on("acme/m"), "acme@1.0.0"];
    const installed = (name: string) => [{ root, label: name, providers: ["acme"] }];
    saveOwn({
      key: keyOf(RELEASE, context),
      plugins: [{ root, label, stamp: stampOf(root) }],
      recording: SWITCH,
    });

    expect(findRecording(RELEASE, context, installed(label))?.plugins).toEqual([label]);
    expect(findRecording(RELEASE, context, installed("acme@1.0.1"))).toBeUndefined();
    writeFileSync(join(root, "index.js"), "export default { register() {} };");
    expect(findRecording(RELEASE, context, installed(label))).toBeUndefined();
    rmSync(root, { recursive: true });
    expect(findRecording(RELEASE, context)).toBeUndefined();
  });

  it("has no secret in its key", () => {
    const secrets = { apiKey: "hunter2", headers: { "x-token": "hunter2" } };
    const { value } = configOf({
      ...acme(secrets, { ...secrets, baseUrl: "https://me:hunter2@api.acme.example/hunter2/v1?key=hunter2" }),
      ...withParams("acme/m", {
        token: "hunter2",
        extra_body: { user: "hunter2", thinking: { type: "hunter2" } },
      }),
    });

    expect(readFileSync(save(on("acme/m", value)), "utf8")).not.toContain("hunter2");
  });
});

describe("a shipped recording", () => {
  it("answers for a model that the config only gives a key and a level", () => {
    const config = {
      models: { providers: { anthropic: { apiKey: "k" } } },
      ...withParams(OPUS, { thinking: "low" }),
    };

    expect(findRecording(RELEASE, on(OPUS, config))).toMatchObject({
      source: "shipped",
      format: "anthropic-messages",
    });
  });

  it.each([
    [
      "a row",
      { models: { providers: { anthropic: { models: [{ id: "claude-opus-4-8", reasoning: false }] } } } },
    ],
    ["another host", { models: { providers: { anthropic: { baseUrl: "https://relay.example" } } } }],
    ["a request param", withParams(OPUS, { maxTokens: 2000 })],
  ])("does not answer for a model with %s", (_what, config) => {
    expect(findRecording(RELEASE, on(OPUS, config))).toBeUndefined();
  });

  it("says nothing of fast mode for a kind of credential that it was not made with", () => {
    expect(findRecording(RELEASE, on(OPUS))?.fast).toBeDefined();
    expect(findRecording(RELEASE, on(OPUS, {}, "oauth"))).toMatchObject({
      source: "shipped",
      fast: undefined,
    });
  });

  it.each([
    ["extensions/deepseek", {}],
    ["npm/projects/p/node_modules/d", { "npm/projects/p/package.json": { dependencies: { d: "*" } } }],
    ["npm/node_modules/d", { "npm/package.json": { dependencies: { d: "*" } } }],
    ["mine/deepseek", {}],
  ])("answers only for its own version of the plugin in %s", (folder, others) => {
    const sourceWith = (version: string) => {
      const files = { ...pluginFiles(folder, version, "deepseek"), ...others };
      const config = configOf({ plugins: { load: { paths: ["mine"] } } }, files);
      return findRecording(RELEASE, on("deepseek/deepseek-v4-pro"), installedPlugins(config.value, config))
        ?.source;
    };

    expect(sourceWith("2026.9.5")).toBe("shipped");
    expect(sourceWith("2026.9.6")).toBeUndefined();
  });
});
