import type { Model } from "../models/model.js";
import type { ProviderId } from "../models/provider-ids.js";
import { claudeName } from "./claude-family.js";
import type { Controls } from "./controls.js";

// What each vendor does with a request. These are facts about the vendors: no rule of OpenClaw's belongs here.

const TYPE = "thinking.type";
const SWITCH: Controls = { on: [TYPE, "enabled"], off: [TYPE, "disabled"] };

/** The model thinks unless it is told not to. */
const OPT_OUT: Controls = { off: [TYPE, "disabled"], thinksUnasked: true };

function claudeVersion(id: string): number {
  return Number(claudeName(id).split("-").slice(1).join("."));
}

function claude({ id }: Model, prefix = ""): Controls {
  const version = claudeVersion(id);
  const takesEffort = version >= 4.6;

  return {
    on: [prefix + TYPE, takesEffort ? "adaptive" : "enabled"],
    off: [prefix + TYPE, "disabled"],
    budget: `${prefix}thinking.budget_tokens`,
    thinksUnasked: version >= 5,
    ...(takesEffort && {
      effort: `${prefix}output_config.effort`,
      defaultEffort: claudeName(id) === "opus-5-5" ? "medium" : "high",
    }),
  };
}

function claudeCli({ id }: Model): Controls {
  const budget = "env.MAX_THINKING_TOKENS";

  return {
    off: [budget, "0"],
    effort: "flags.--effort",
    budget: claudeVersion(id) <= 4.6 ? budget : undefined,
    keepsEffort: true,
  };
}

function gemini({ id }: Model): Controls {
  const budget = "generationConfig.thinkingConfig.thinkingBudget";

  return /gemini-2\.5/i.test(id)
    ? { off: [budget, 0], budget, thinksUnasked: !/-lite/i.test(id) }
    : { effort: "generationConfig.thinkingConfig.thinkingLevel", budget, thinksUnasked: true };
}

function minimax({ id }: Model): Controls {
  return /^minimax-m2/i.test(id)
    ? { ...SWITCH, budget: "thinking.budget_tokens", thinksUnasked: true }
    : { ...SWITCH, on: [TYPE, "adaptive"] };
}

function kimiCode({ id }: Model): Controls {
  return /^k3/i.test(id) ? { ...SWITCH, on: [TYPE, "adaptive"], effort: "output_config.effort" } : SWITCH;
}

const ollama = (): Controls => ({ off: ["think", false], effort: "think", thinksUnasked: true });

const openai = (): Controls => ({ off: ["reasoning.effort", "none"], effort: "reasoning.effort" });

const openrouter = (): Controls => ({
  ...openai(),
  budget: "reasoning.max_tokens",
  alsoReads: ["reasoning_effort", "reasoning.enabled"],
});

const BY_PROVIDER: Record<ProviderId, (model: Model) => Controls> = {
  anthropic: claude,
  "amazon-bedrock": (model) => ({
    ...claude(model, "additionalModelRequestFields."),
    alsoReads: ["outputConfig.effort"],
  }),
  "claude-cli": claudeCli,
  deepseek: () => ({ ...OPT_OUT, effort: "reasoning_effort", defaultEffort: "high" }),
  google: gemini,
  kimi: kimiCode,
  minimax,
  "minimax-portal": minimax,
  moonshot: ({ id }) => (/^kimi-k2/i.test(id) ? OPT_OUT : { ...OPT_OUT, effort: "reasoning_effort" }),
  ollama,
  "ollama-cloud": ollama,
  openai,
  "openai-codex": openai,
  openrouter,
  zai: ({ id }) => (/^glm-5\.[2-9]/i.test(id) ? { ...OPT_OUT, effort: "reasoning_effort" } : OPT_OUT),
};

const flag = (path: string): Controls => ({ on: [path, true], off: [path, false] });

/** By `compat.thinkingFormat`, with which a catalog row says what its server reads. */
const BY_FORMAT: Record<string, Controls> = {
  qwen: flag("enable_thinking"),
  "qwen-chat-template": flag("chat_template_kwargs.enable_thinking"),
  together: flag("reasoning.enabled"),
  openrouter: openrouter(),
  deepseek: { ...SWITCH, effort: "reasoning_effort" },
};

/** A request with no field asks such a server for no thinking. Unless its row names one, any field may mean something. */
function customServer({ api, compat }: Model): Controls {
  const effort = api === "openai-responses" ? "reasoning.effort" : "reasoning_effort";
  const takesEffort = compat.supportsReasoningEffort === true;

  return { off: [effort, "none"], effort, alsoReads: takesEffort ? [] : "all", thinksUnasked: false };
}

export function controlsOf(model: Model): Controls {
  if (Object.hasOwn(BY_PROVIDER, model.provider)) return BY_PROVIDER[model.provider as ProviderId](model);

  const format = String(model.compat.thinkingFormat);
  return (Object.hasOwn(BY_FORMAT, format) && BY_FORMAT[format]) || customServer(model);
}
