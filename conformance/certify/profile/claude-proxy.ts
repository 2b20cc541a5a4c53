import { claudeName } from "../../../src/providers/claude-family.js";
import { resolveClaudeThinkingProfile } from "../../../src/providers/claude.js";
import { describeAnswer, type ProfileCheck } from "./subject.js";

export const claudeProxy: ProfileCheck = {
  id: "profile.claude-proxy",
  faults({ context, answer, sharedClaude, spec }) {
    if (!claudeName(context.modelId)) return [];
    const own = describeAnswer(answer, spec);
    // A host's helper and its page can differ, and following either one is right.
    const shared = [sharedClaude, { value: resolveClaudeThinkingProfile(context.modelId, spec) }].flatMap(
      (other) => (other ? describeAnswer(other, spec) : []),
    );
    if (shared.includes(own)) return [];
    return [
      {
        severity: "warning",
        message: "the profile of this Claude model differs from the shared Claude profile",
        evidence: `The hook gives ${own}. The shared profile is ${shared[0]}.`,
        fix: "Return resolveClaudeThinkingProfile(modelId) from openclaw/plugin-sdk/provider-model-shared.",
      },
    ];
  },
};
