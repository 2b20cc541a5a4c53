// Every expected value here was seen on OpenClaw 2026.9.6, or on the release that its test names.
import { describe, expect, it } from "vitest";
import { configOf } from "../config/test-support.js";
import { listLevels, resolve, validateConfig } from "../index.js";
import { thinkingFieldsOf } from "../providers/sent-fields.js";

const release = "2026.9.6";
const RELAY = "https://llm.example.com/v1";
const LEVEL = "generationConfig.thinkingConfig.thinkingLevel";

const withRow = (provider, row, settings = {}) => ({
  models: {
    providers: {
      [provider]: {
        api: "openai-completions",
        baseUrl: RELAY,
        ...settings,
        models: [{ reasoning: true, ...row }],
      },
    },
  },
});
const withEntry = (key, entry) => ({ agents: { defaults: { models: { [key]: entry } } } });

function turnAt(model, thinkingLevel?, config = {}) {
  return resolve("hello", { release, model, config, stored: { thinkingLevel } }).turns[0];
}
const sentAt = (...args: Parameters<typeof turnAt>) => thinkingFieldsOf(turnAt(...args).requests[0].body);

function menuOf(model, config = {}) {
  const [{ levels, default: usual }] = listLevels([model], { release, config }).models;
  return { labels: levels.flatMap(({ label }) => label ?? []), usual };
}

describe("a row that leaves something out", () => {
  it.each([
    ["openai/gpt-5.5", "openai-responses", { "reasoning.effort": "medium" }],
    ["google/gemini-3-flash-preview", "google-generative-ai", { [LEVEL]: "MEDIUM" }],
    ["anthropic/claude-haiku-4-5", "anthropic-messages", { "thinking.budget_tokens": 8192 }],
  ])("takes it from the catalog for %s, also at a relay", (model, api, fields) => {
    const [provider, id] = model.split("/");

    expect(sentAt(model, undefined, withRow(provider, { id, reasoning: undefined }, { api }))).toMatchObject(
      fields,
    );
  });

  it.each([
    ["gpt-5.5", {}],
    ["gpt-5.6-sol", { "reasoning.effort": "none" }],
  ])("gives %s at a relay %j for off", (id, fields) => {
    expect(sentAt(`openai/${id}`, "off", withRow("openai", { id }, { api: "openai-responses" }))).toEqual(
      fields,
    );
  });

  it.each([
    ["nemotron-3-super", "low"],
    ["mistral-large-3:675b", false],
    ["unlisted", false],
  ])("reasons on Ollama's cloud only as the catalog's row for %s does", (id, think) => {
    const server = { api: "ollama", baseUrl: "http://127.0.0.1:11434" };
    const config = withRow("ollama-cloud", { id, reasoning: undefined }, server);

    expect(sentAt(`ollama-cloud/${id}`, "low", config)).toEqual({ think });
  });

  it("does not reason when the catalog lacks a model that has a vendor's name", () => {
    const config = withRow("openai", { id: "gpt-5", reasoning: undefined }, { api: "openai-responses" });

    expect(turnAt("openai/gpt-5", "xhigh", config).basis).toBe("modelled");
    expect(sentAt("openai/gpt-5", "xhigh", config)).toEqual({});
  });

  it("does not reason for a model that the plugin serves but does not list", () => {
    const row = { id: "claude-opus-4-7", reasoning: undefined };

    expect(
      menuOf("anthropic/claude-opus-4-7", withRow("anthropic", row, { api: "anthropic-messages" })),
    ).toMatchObject({ labels: ["off"] });
  });

  it("does not reason on 2026.8.2, where Google has no catalog", () => {
    const google = {
      api: "google-generative-ai",
      baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    };
    const config = withRow("google", { id: "gemini-2.5-flash", reasoning: undefined }, google);

    expect(listLevels(["google/gemini-2.5-flash"], { release: "2026.8.2", config }).models[0].default).toBe(
      "off",
    );
  });

  it("still sends DeepSeek on OpenRouter the effort none", () => {
    const row = { id: "deepseek/deepseek-v4-pro", reasoning: undefined };
    const config = withRow("openrouter", row, { baseUrl: "https://openrouter.ai/api/v1" });

    expect(sentAt(`openrouter/${row.id}`, "max", config)).toEqual({ "reasoning.effort": "none" });
  });

  it("keeps off on the menu of a model that does not reason, whatever its map says", () => {
    const config = withRow("acme", { id: "m", reasoning: undefined, thinkingLevelMap: { off: null } });

    expect(menuOf("acme/m", config).labels).toEqual(["off"]);
  });
});

describe("a bundled provider's model", () => {
  it.each([
    ["xai/grok-4.3", "api.x.ai"],
    ["github-copilot/gpt-5.5", "githubcopilot.com"],
    ["opencode-go/deepseek-v4-pro", "opencode.ai"],
    ["together/moonshotai/Kimi-K2.6", "api.together.xyz"],
    ["nvidia/z-ai/glm-5.2", "api.nvidia.com"],
    ["deepseek/deepseek-flash", "api.deepseek.com"],
  ])("%s has its own route", (model, host) => {
    expect(turnAt(model)).toMatchObject({
      basis: "recorded",
      requests: [{ url: expect.stringContaining(host) }],
    });
  });

  it.each(["google-vertex/gemini-2.5-pro", "lmstudio/mine", "xai/grok-99"])("%s gets no guess", (model) => {
    expect(turnAt(model, "low")).toMatchObject({ basis: "unknown", requests: [] });
  });

  it.each([
    ["google/gemini-3.7-flash", "off", { [LEVEL]: "LOW" }],
    ["google/gemma-4-26b-a4b-it", "off", {}],
    ["google/gemma-4-26b-a4b-it", "medium", { [LEVEL]: "HIGH" }],
    ["minimax/MiniMax-M3", "off", { "thinking.type": "disabled" }],
  ])("%s at %s sends %j", (model, level, fields) => {
    expect(sentAt(model, level)).toEqual(fields);
  });

  it("has its own menu and default", () => {
    expect(menuOf("google/gemini-3.7-flash").labels).not.toContain("minimal");
    expect(menuOf("xai/grok-4.3").usual).toBe("low");
  });

  it("is refused once it is retired", () => {
    const config = configOf({ agents: { defaults: { model: "google/gemini-2.0-flash" } } });

    expect(validateConfig(config, { release }).findings).toMatchObject([{ check: "retired-model" }]);
  });

  it("keeps its recording under a row that says nothing new, and loses it under any other", () => {
    const basisWith = (row, baseUrl = "https://api.x.ai/v1") =>
      turnAt(
        "xai/grok-4.3",
        "off",
        withRow("xai", { id: "grok-4.3", ...row }, { api: "openai-responses", baseUrl }),
      );

    expect(basisWith({})).toMatchObject({
      basis: "modelled",
      requests: [{ body: { reasoning: { effort: "none" } } }],
    });
    expect(basisWith({}, RELAY).basis).toBe("unknown");
    expect(basisWith({ thinkingLevelMap: { off: null } }).basis).toBe("unknown");
  });
});

describe("a model's name", () => {
  it("is spelt out as its plugin does", () => {
    expect(turnAt("anthropic/sonnet-4.6").model).toBe("anthropic/claude-sonnet-4-6");
    expect(turnAt("anthropic/opus").model).toMatch(/^anthropic\/claude-opus-5/);
  });

  it("may be an alias behind its provider", () => {
    const config = withEntry("anthropic/claude-opus-4-7", { alias: "big" });
    config.agents.defaults.model = "anthropic/big";

    expect(resolve("hello", { release, config }).model).toBe("anthropic/claude-opus-4-7");
  });

  it("does not match an entry in other letters", () => {
    const config = withEntry("anthropic/Claude-Sonnet-4-6", { params: { thinking: "low" } });

    expect(turnAt("anthropic/claude-sonnet-4-6", undefined, config).effective.thinking).toBe("adaptive");
  });

  it("takes fast mode from the agent's own entry", () => {
    const config = {
      agents: { entries: { main: { models: { "openai/gpt-5.5": { params: { fastMode: true } } } } } },
    };

    expect(turnAt("openai/gpt-5.5", undefined, config).effective.fast).toBe("on");
  });
});

describe("a row", () => {
  const compat = { supportsReasoningEffort: true };

  it.each([
    [
      { compat: { ...compat, reasoningEffortMap: { off: "low", high: "deep", xhigh: "deepest" } } },
      { off: "low", high: "deep", xhigh: "deepest" },
    ],
    [
      { compat, thinkingLevelMap: { high: "turbo", xhigh: "xhigh" } },
      { high: "turbo", xhigh: "xhigh" },
    ],
  ])("sends the names in %j", (row, efforts) => {
    const config = withRow("acme", { id: "m", ...row });

    expect(menuOf("acme/m", config).labels).toContain("xhigh");
    for (const [level, effort] of Object.entries(efforts)) {
      expect(sentAt("acme/m", level, config)).toEqual({ reasoning_effort: effort });
    }
  });

  it.each([
    ["xhigh", {}],
    ["max", { "generationConfig.thinkingConfig.thinkingBudget": 24576 }],
  ])("for Gemini 2.5 whose map has %s sends %j", (level, fields) => {
    const row = { id: "gemini-2.5-flash", thinkingLevelMap: { xhigh: "xhigh", max: "max" } };
    const config = withRow("relay", row, { api: "google-generative-ai" });

    expect(sentAt("relay/gemini-2.5-flash", level, config)).toEqual(fields);
  });

  it("for DeepSeek has its switch without an api", () => {
    const config = withRow("relay", { id: "deepseek-v4-flash" }, { api: undefined });

    expect(sentAt("relay/deepseek-v4-flash", "high", config)).toMatchObject({ "thinking.type": "enabled" });
  });

  it.each([
    ["https://open.bigmodel.cn/api/paas/v4", "2026.9.4", "2026.9.5"],
    ["https://example.openai.azure.com/openai/v1", "2026.9.2", "2026.9.3"],
  ])("for DeepSeek at %s has its switch on %s, and not on %s", (baseUrl, ...releases) => {
    const config = withRow("relay", { id: "deepseek-v4-flash" }, { baseUrl });
    const switchOn = (version) =>
      resolve("hello", { release: version, model: "relay/deepseek-v4-flash", config }).turns[0].requests[0]
        .body.thinking;

    expect(releases.map(switchOn)).toEqual([{ type: "enabled" }, undefined]);
  });

  it.each([
    ["relay/claude-haiku-4-5", "high", {}, { "thinking.budget_tokens": 7168 }],
    [
      "relay/claude-fable-5",
      "off",
      { thinkingLevelMap: { off: "turbo" } },
      { "output_config.effort": "high" },
    ],
    ["openai/gpt-5.6-sol", "max", { api: "openai-responses" }, { "reasoning.effort": "max" }],
  ])("for %s at %s with %j on 2026.7.35 sends %j", (model, thinkingLevel, row, fields) => {
    const [provider, id] = model.split("/");
    const config = withRow(provider, { id, ...row }, { api: "anthropic-messages", maxTokens: 32_000 });
    const [turn] = resolve("hello", { release: "2026.7.35", model, config, stored: { thinkingLevel } }).turns;

    expect(thinkingFieldsOf(turn.requests[0].body)).toMatchObject(fields);
  });

  it.each([
    ["2026.7.35", {}],
    ["2026.8.2", { think: "high" }],
    ["2026.9.4", {}],
  ])("of Ollama's cloud that names no API sends on %s %j", (version, fields) => {
    const config = withRow("ollama-cloud", { id: "mine" }, { api: undefined });
    const options = {
      release: version,
      model: "ollama-cloud/mine",
      config,
      stored: { thinkingLevel: "high" },
    };

    expect(thinkingFieldsOf(resolve("hello", options).turns[0].requests[0].body)).toEqual(fields);
  });

  it("on Ollama's API goes to its provider's host", () => {
    const config = withRow("ollama", { id: "mine", api: "ollama", baseUrl: "http://127.0.0.1:11434" });

    expect(turnAt("ollama/mine", "high", config).requests[0].url).toBe("https://llm.example.com/api/chat");
  });

  it.each([
    ["relay", { id: "mine", api: "ollama" }, "openai-completions"],
    ["lmstudio", { id: "mine", compat: { supportedReasoningEfforts: ["off", "on"] } }, "openai-completions"],
  ])("of %s like %j under the API %s gets no guess", (provider, row, api) => {
    const config = withRow(provider, row, { api });

    expect(turnAt(`${provider}/${row.id}`, "high", config)).toMatchObject({ basis: "unknown", requests: [] });
  });

  it("for Claude has only the base levels on 2026.5.28, which then overwrites the stored one", () => {
    const config = withRow("relay", { id: "claude-opus-4-7" }, { api: "anthropic-messages" });
    const options = { model: "relay/claude-opus-4-7", config, stored: { thinkingLevel: "max" } };
    const [early] = resolve("hello", { ...options, release: "2026.5.28" }).turns;
    const [later] = resolve("hello", { ...options, release: "2026.6.10" }).turns;

    expect([early, later]).toMatchObject([
      { session: { thinkingLevel: "high" }, requests: [{ body: { output_config: { effort: "high" } } }] },
      { session: { thinkingLevel: "max" }, requests: [{ body: { output_config: { effort: "max" } } }] },
    ]);
  });

  it("in DeepSeek's format sends no switch for another model", () => {
    expect(
      sentAt("acme/m", "high", withRow("acme", { id: "m", compat: { thinkingFormat: "deepseek" } })),
    ).toEqual({});
  });

  it("on vLLM has a switch for Qwen and for Nemotron", () => {
    const qwen = withRow("vllm", { id: "q", compat: { thinkingFormat: "qwen-chat-template" } });

    expect(menuOf("vllm/q", qwen)).toEqual({ labels: ["off", "on"], usual: "off" });
    expect(sentAt("vllm/nemotron-3-super", "off", withRow("vllm", { id: "nemotron-3-super" }))).toMatchObject(
      {
        "chat_template_kwargs.enable_thinking": false,
      },
    );
  });

  it("on Ollama follows its params and its API", () => {
    const baseUrl = "http://127.0.0.1:11434";
    const pinned = withRow("ollama", { id: "q", params: { thinking: "high" } }, { api: "ollama", baseUrl });
    const responses = withRow("ollama", { id: "q" }, { api: "openai-responses", baseUrl: `${baseUrl}/v1` });

    expect(sentAt("ollama/q", "off", pinned)).toEqual({ think: "high" });
    expect(turnAt("ollama/q", "low", responses).requests).toMatchObject([
      { url: `${baseUrl}/v1/responses`, body: { reasoning: { effort: "low" } } },
    ]);
  });
});
