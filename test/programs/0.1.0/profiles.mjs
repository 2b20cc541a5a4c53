import assert from "node:assert/strict";
import { normalizeThinkingLevel, resolveClaudeThinkingProfile, resolveThinkingPolicy } from "thinkcheck";

assert.equal(normalizeThinkingLevel("extra high"), "xhigh");
assert.equal(resolveClaudeThinkingProfile("claude-sonnet-4-6").defaultLevel, "adaptive");

const policy = resolveThinkingPolicy({
  provider: "acme",
  model: "one",
  catalog: [{ provider: "acme", id: "one", reasoning: true }],
  hooks: {
    resolveThinkingProfile: ({ reasoning }) =>
      reasoning ? { levels: [{ id: "off" }, { id: "low", label: "on" }] } : undefined,
  },
});
assert.equal(policy.defaultLevel, "low");
