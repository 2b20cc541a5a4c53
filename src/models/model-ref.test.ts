import { describe, expect, it } from "vitest";
import { createContext } from "../resolver/context.js";
import { specFor } from "../spec/revisions.js";
import { ConfigIndex } from "./config-index.js";
import { fallbackModels } from "./model-ref.js";

const findAgent = (config, id?) => new ConfigIndex(config).findAgent(id);
const modelOf = (config, model?, revision?) =>
  createContext({ config, model, spec: specFor({ revision }) }).model;

describe("a model's name", () => {
  const config = {
    agents: {
      defaults: {
        models: {
          "azure/gpt-5.1-Fr": { alias: "GPT5-FR" },
          "anthropic/claude-opus-5": {},
          "anthropic/claude-opus-4-8": {},
          "anthropic/claude-sonnet-5": { alias: "daily" },
          "openai/gpt-5.4": {},
          "zai/glm-4.7": { alias: "gpt" },
          "a/twin": {},
          "a/Cased": {},
          "a/mine": {},
        },
      },
      entries: { main: { models: { "b/mine": {} } } },
    },
    models: { providers: { b: { models: [{ id: "twin" }, { id: "cased" }, { id: "Solo" }] } } },
  };

  it.each([
    ["Ollama/me/Qwen3:latest", "ollama/me/Qwen3:latest"],
    [" openai/gpt-5.5@work ", "openai/gpt-5.5"],
    ["vertex/claude@20250101@work", "vertex/claude@20250101"],
    ["lmstudio/qwen@q4_k_m", "lmstudio/qwen@q4_k_m"],
    ["cloudflare/@cf/llama", "cloudflare/@cf/llama"],
    ["gpt5-fr", "azure/gpt-5.1-Fr"],
    ["opus", "anthropic/claude-opus-5"],
    ["gpt", "zai/glm-4.7"],
    ["sonnet", "openai/sonnet"],
    ["gemini", "openai/gemini"],
    ["solo", "b/Solo"],
    ["cased", "b/cased"],
    ["mine", "b/mine"],
    ["twin", "openai/twin"],
  ])("%s is %s", (name, ref) => {
    expect(modelOf(config, name).ref).toBe(ref);
  });

  it("has the built-in aliases of its revision", () => {
    expect(modelOf(config, "opus", "2026.7").ref).toBe("anthropic/claude-opus-4-8");
  });

  it.each(["", "/x", "x/"])("cannot be %o", (name) => {
    expect(() => modelOf(config, name)).toThrow("provider/model");
  });

  it("is the first declared model, else the revision's default, when the config names none", () => {
    expect(modelOf(config).ref).toBe("b/twin");
    expect(modelOf({}).ref).toBe("openai/gpt-6-astra");
    expect(modelOf({}, undefined, "2026.7").ref).toBe("openai/gpt-5.5");
  });
});

it.each([
  [undefined, "d/p", ["d/f"]],
  ["o/p", "o/p", []],
  [{ primary: "o/p" }, "o/p", []],
  [{ fallbacks: ["o/f"] }, "d/p", ["o/f"]],
  [{ fallbacks: [] }, "d/p", []],
])("an agent whose model is %j runs on %s, then %j", (model, primary, fallbacks) => {
  const config = {
    agents: { defaults: { model: { primary: "d/p", fallbacks: ["d/f"] } }, list: [{ id: "a", model }] },
  };
  expect(modelOf(config).ref).toBe(primary);
  expect(fallbackModels(config, findAgent(config)).map(({ text }) => text)).toEqual(fallbacks);
});

it.each([
  [{}, "main"],
  [{ agents: { list: [{ id: "a" }, { id: "main" }] } }, "a"],
  [{ agents: { list: [{ id: "a" }, { id: "b", default: true }] } }, "b"],
  [{ agents: { list: [{ id: "a" }], entries: {} } }, "main"],
  [{ agents: { entries: { a: {}, main: {} } } }, "main"],
  [{ agents: { entries: { a: {}, b: {} } }, bindings: [{ agentId: "B" }] }, "b"],
])("the default agent of %j is %s", (config, id) => {
  expect(findAgent(config).id).toBe(id);
});

it.each([
  ["acme", "host.example", "2026.9", false],
  ["ollama", "host.example", "2026.9", false],
  ["anthropic", "api.anthropic.com", "2026.9", undefined],
  ["anthropic", "host.example", "2026.9", false],
  ["anthropic", "api.anthropic.com", "2026.7", false],
])("a row of %s at %s that omits reasoning has, in %s, %s", (provider, host, revision, reasoning) => {
  const config = {
    models: { providers: { [provider]: { baseUrl: `https://${host}`, models: [{ id: "m" }] } } },
  };
  expect(modelOf(config, `${provider}/m`, revision).reasoning).toBe(reasoning);
  expect(modelOf(config, `${provider}/other`, revision).reasoning).toBeUndefined();
});

it("sees a change to a config between two calls", () => {
  const config = { agents: { defaults: { models: { "a/one": { alias: "x" } } } } };
  expect(modelOf(config, "x").ref).toBe("a/one");
  Object.assign(config.agents.defaults.models, { "a/two": { alias: "x" } });
  expect(modelOf(config, "x").ref).toBe("a/two");
});
