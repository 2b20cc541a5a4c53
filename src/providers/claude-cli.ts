import { claudeBudget } from "./claude-fields.js";
import { claudeProfile } from "./claude.js";
import { fields, routeTo, type Provider } from "./provider.js";

const EFFORT = "flags.--effort";
const BUDGET = "env.MAX_THINKING_TOKENS";

/** Claude Code as a backend. Its "request" is the flags and variables that it is launched with. */
export const claudeCli: Provider = {
  profile: (model, spec) => claudeProfile(model.id, spec),
  route: routeTo("claude-cli", "https://claude-cli.invalid"),
  thinkingFields({ model, level, spec }) {
    if (level === "adaptive") {
      return spec.has("claude-cli.adaptive")
        ? fields("claude-cli.adaptive", { [EFFORT]: undefined, [BUDGET]: undefined })
        : fields("claude-cli.folding", { [EFFORT]: "medium" });
    }
    const effort =
      level === "off" || level === "minimal"
        ? fields("claude-cli.folding", { [EFFORT]: level === "off" ? undefined : "low" })
        : fields("claude-cli.effort", { [EFFORT]: level });
    if (claudeProfile(model.id, spec).overridesCatalog) return effort;
    if (!spec.has("claude-cli.budget"))
      return level === "off" ? [...effort, ...fields("think.off", { [BUDGET]: "0" })] : effort;
    return [...effort, ...fields("claude-cli.folding", { [BUDGET]: String(claudeBudget(level)) })];
  },
};
