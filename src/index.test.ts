import { describe, expect, it, vi } from "vitest";
import {
  createResolver,
  normalizeThinkingLevel,
  resolve,
  resolveClaudeThinkingProfile,
  resolveThinkingPolicy,
  RULES,
  specFor,
} from "./index.js";

const spec = specFor({ revision: "2026.9" });
const ids = ({ levels }) => levels.map(({ id }) => id);

describe("resolve", () => {
  it("plays messages as one session and explains each decision by a rule", () => {
    const { turns } = resolve(["/think max", "hello"], { model: "deepseek/deepseek-v4-pro", spec });
    expect(turns[0]).toMatchObject({ replies: ["Thinking level set to max."], prompt: null, requests: [] });
    expect(turns[1].requests).toMatchObject([
      { url: "https://api.deepseek.com/chat/completions", body: { reasoning_effort: "max" } },
    ]);
    expect(turns[1].why.map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(["order.session", "deepseek.max"]),
    );
    expect(turns.flatMap(({ why }) => why).filter(({ rule }) => !RULES[rule])).toEqual([]);
  });

  it("says that the profile of an unknown model is an assumption", () => {
    expect(resolve("hello", { model: "acme/novel", spec }).turns[0].why.map(({ rule }) => rule)).toContain(
      "compat.assumed",
    );
  });

  it("sees a change in a config that is frozen only at the top", () => {
    const defaults = { thinkingDefault: "low" };
    const config = Object.freeze({ agents: { defaults, list: [{ id: "main" }] } });
    const level = (agent) =>
      resolve("hi", { config, agent, model: "openai/gpt-5.5" }).turns[0].effective.thinking;
    expect(level("main")).toBe("low");
    expect(() => level("new")).toThrow('There is no agent "new"');
    defaults.thinkingDefault = "high";
    config.agents.list.push({ id: "new", thinkingDefault: "medium" });
    expect([level("main"), level("new")]).toEqual(["high", "medium"]);
  });

  it("starts a new session with each call of a resolver, whatever was done with the last result", () => {
    const options = { model: "openai/gpt-5.5", stored: { thinkingLevel: "low" } };
    const resolver = createResolver(options);
    const first = resolver(["hi", "/think high"]);
    first.turns[0].session.thinkingLevel = "off";
    first.notes.push("mine");

    expect(resolver("hi")).toEqual(resolve("hi", options));
  });

  it("does not change what it is given", () => {
    const stored = Object.freeze({ thinkingLevel: "low" });
    expect(resolve("/think high", { model: "openai/gpt-5.5", stored }).turns[0].session).toEqual({
      thinkingLevel: "high",
    });
  });
});

describe("the profile API", () => {
  it("normalises aliases", () => {
    expect(["Extra High", " highest ", "default", "big"].map((word) => normalizeThinkingLevel(word))).toEqual(
      ["xhigh", "high", undefined, undefined],
    );
  });

  it("gives a Claude proxy the same levels as Anthropic", () => {
    expect(ids(resolveClaudeThinkingProfile("us.anthropic.claude-opus-4-7-v1")).toSorted()).toEqual(
      ids(resolveThinkingPolicy({ provider: "anthropic", model: "claude-opus-4-7" })).toSorted(),
    );
    expect(resolveClaudeThinkingProfile("claude-sonnet-4.6").defaultLevel).toBe("adaptive");
    expect(ids(resolveClaudeThinkingProfile("claude-opus-4-20250514"))).not.toContain("adaptive");
  });

  it("counts a catalog's opt-in, and gives its facts to the hook", () => {
    const compat = { supportedReasoningEfforts: ["low", "xhigh"] };
    const query = {
      provider: "acme",
      model: "one",
      catalog: [{ provider: "acme", id: "one", reasoning: true, compat }],
    };
    expect(ids(resolveThinkingPolicy(query))).toContain("xhigh");

    const resolveThinkingProfile = vi.fn(() => ({ levels: [{ id: "off" }, { id: "low", label: "on" }] }));
    expect(resolveThinkingPolicy({ ...query, hooks: { resolveThinkingProfile } })).toEqual({
      levels: [
        { id: "off", label: "off" },
        { id: "low", label: "on" },
      ],
      defaultLevel: "low",
    });
    expect(resolveThinkingProfile).toHaveBeenCalledWith(
      expect.objectContaining({ modelId: "one", reasoning: true, compat }),
    );
  });
});
