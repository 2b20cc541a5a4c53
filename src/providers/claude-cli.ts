import { claudeBudget, claudeName, claudeProfile } from "./claude.js";
import { fields, routeTo, type Provider } from "./provider.js";

const EFFORT = "flags.--effort";
const BUDGET = "env.MAX_THINKING_TOKENS";

/** Claude Code as a backend. Its "request" is the flags and variables that it is launched with. */
export const claudeCli: Provider = {
  profile: (model, spec) => claudeProfile(model.id, spec),
  route: routeTo("claude-cli", "https://claude-cli.invalid"),
  thinkingFields({ model, level, spec }) {
    if (level === "off") return fields("claude-cli.folding", { [EFFORT]: undefined });
    if (level === "adaptive") {
      return spec.has("claude-cli.adaptive")
        ? fields("claude-cli.adaptive", { [EFFORT]: undefined, [BUDGET]: undefined })
        : fields("claude-cli.folding", { [EFFORT]: "medium" });
    }
    const effort =
      level === "minimal"
        ? fields("claude-cli.folding", { [EFFORT]: "low" })
        : fields("claude-cli.effort", { [EFFORT]: level });
    const takesBudget = spec.has("claude-cli.budget") && /-4-[0-6]$/.test(claudeName(model.id));
    return takesBudget
      ? [...effort, ...fields("claude-cli.folding", { [BUDGET]: String(claudeBudget(level)) })]
      : effort;
  },
};
