// Reading a file hides what may be a secret. These settings look like one, or stand beside one.
import { describe, expect, it } from "vitest";
import { configOf } from "../config/test-support.js";
import { compareReleases, resolve, validateConfig } from "../index.js";

const release = "2026.9.6";
const GPT = "openai/gpt-5.5";
const onModel = (model, defaults = {}) => ({ agents: { defaults: { model, ...defaults } } });
const withProvider = (id, settings) => ({ models: { providers: { [id]: settings } } });
const turnOf = (file, message = "hello", options = {}) =>
  resolve(message, { release, config: configOf(file), ...options }).turns.at(-1);
const checksOf = (config, version = release) =>
  validateConfig(config, { release: version }).findings.map(({ check }) => check);

describe("a config file", () => {
  it.each([
    "gateway: { auth: { password: 'x', password: 'swordfish' } }",
    "env: { DB: 'x', DB: 'swordfish' }",
  ])("does not show the short secret in { %s }", (members) => {
    const { findings } = validateConfig(configOf(`{ ${members} }`), { release });

    expect(findings).toMatchObject([{ check: "repeated-key" }]);
    expect(JSON.stringify(findings)).not.toContain("swordfish");
  });

  it("keeps the model that a row stands for", () => {
    const row = { id: "big", reasoning: true, params: { canonicalModelId: "claude-opus-4-7" } };
    const relay = { api: "anthropic-messages", baseUrl: "https://relay.example", models: [row] };
    const turn = turnOf({ ...onModel("relay/big"), ...withProvider("relay", relay) }, "/think high hello");

    expect(turn.requests[0].body.thinking.type).toBe("adaptive");
  });

  it("keeps that a hook's session is one of Gmail's", () => {
    const mappings = [{ match: { path: "mail" }, sessionKey: "hook:gmail:{{id}}" }];
    const file = { ...onModel(GPT), hooks: { enabled: true, gmail: { thinking: "low" }, mappings } };

    expect(turnOf(file, [], { as: "hook", with: { path: "mail" } }).requests[0].body.reasoning.effort).toBe(
      "low",
    );
  });

  it("fills in the variable that names a channel's model", () => {
    const file = { ...onModel(GPT), channels: { modelByChannel: { slack: { "*": "${M}" } } } };

    expect(checksOf(configOf(file, {}, { M: GPT }))).toEqual([]);
  });

  it.each(["${URL}", "https://${HOST}/v1"])("gets no guess at a request to %s", (baseUrl) => {
    const file = { ...onModel(GPT), ...withProvider("openai", { baseUrl, models: [] }) };

    expect(turnOf(file)).toMatchObject({ basis: "unknown", requests: [] });
    expect(checksOf(configOf(file))).toEqual(["unresolved-variable"]);
  });

  it("does not take a host whose port is a variable for a provider's own", () => {
    const box = { api: "openai-completions", baseUrl: "http://box:${PORT}/v1", models: [{ id: "m" }] };

    expect(turnOf({ ...onModel("box/m"), ...withProvider("box", box) }).basis).toBe("modelled");
  });
});

describe("a field that extra_body pins", () => {
  it.each([{ effort: "low" }, true])("stays %j whatever a deviation does to the level", (reasoning) => {
    const file = onModel("openrouter/deepseek/deepseek-v4-pro", { params: { extra_body: { reasoning } } });
    const turn = turnOf(file, "/think xhigh hello");

    expect(turn.requests[0].body.reasoning).toEqual(reasoning);
    expect(turn.page).toEqual([]);
  });
});

describe("validate, on the params of a model's entry", () => {
  const shared = (ref, params) => onModel(GPT, { models: { [ref]: { params } } });
  const own = (params) => ({
    agents: { defaults: { model: GPT }, entries: { main: { models: { [GPT]: { params } } } } },
  });

  it.each([
    ["2026.9.4", own({ thinking: "high" }), ["unsupported-key"]],
    ["2026.9.4", own({ fastMode: true }), []],
    ["2026.9.5", own({ thinking: "high" }), []],
    ["2026.9.2", own({ fastMode: true }), ["unsupported-key"]],
    ["2026.5.7", shared(GPT, { thinking: "high" }), []],
    [
      "2026.5.7",
      onModel(GPT, { thinkingDefault: "low", models: { [GPT]: { params: { thinking: "high" } } } }),
      ["shadowed-default"],
    ],
    ["2026.6.10", shared(GPT, { thinking: "x-high" }), ["invalid-value"]],
  ])("reads them as %s does", (version, file, checks) => {
    expect(checksOf(configOf(file), version)).toEqual(checks);
  });
});

describe("upgrade", () => {
  const compare = (model) => compareReleases(configOf(onModel(model)), { from: "2026.7.35", to: release });

  it("gives no level to the fallback of a model whose own is not known", () => {
    const { changes, unknown } = compare({ primary: "acme/x", fallbacks: ["anthropic/claude-opus-4-7"] });

    expect(changes).toEqual([]);
    expect(unknown.map(({ kind }) => kind)).toEqual(["chat", "fallback"]);
  });

  it("says what is wrong with a model's name", () => {
    expect(compare({ primary: GPT, fallbacks: ["${NOPE}"] }).notes.join()).toContain("depends on NOPE");
  });
});
