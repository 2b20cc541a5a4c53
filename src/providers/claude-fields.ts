import { stringAt, type JsonObject } from "../json.js";
import type { ThinkingLevel } from "../spec/levels.js";
import { hasTrait } from "../spec/traits.js";
import { alwaysThinks, canonicalId, claudeFamily, type ClaudeFamily } from "./claude-family.js";
import { claudeProfile } from "./claude.js";
import { clampStep, isTop, passedStep, type Ladder, type Step } from "./passed-level.js";
import { fields, type Call, type WireField } from "./provider.js";

const BUDGETS: Partial<Record<ThinkingLevel, number>> = {
  off: 0,
  minimal: 1024,
  low: 2048,
  medium: 8192,
  high: 16384,
  xhigh: 16384,
};

/** Anthropic's least budget, and also what is kept for the answer. */
const LEAST_TOKENS = 1024;

const DISABLED = { "thinking.type": "disabled", "output_config.effort": undefined };

/** The token budget of a level, for models that take one. */
export function claudeBudget(level: ThinkingLevel): number {
  return BUDGETS[level] ?? 32768;
}

/** The top efforts that a family takes, unless its row has a map of its own. */
function ownLevelMap(family: ClaudeFamily | undefined): JsonObject {
  if (family === undefined || family === "mythos-preview") return {};

  return { xhigh: family === "4-6" ? null : "xhigh", max: "max" };
}

/** A budget that fills the model's whole output is cut, to leave room for an answer. */
function budgetFields({ model: { maxTokens = Infinity }, spec }: Call, step: Step): WireField[] {
  const wanted = claudeBudget(isTop(step) ? "high" : step);
  const rule = wanted < maxTokens ? "claude.levels" : "compat.budget-fits";
  const budget = wanted < maxTokens ? wanted : Math.max(0, maxTokens - LEAST_TOKENS);
  if (budget < LEAST_TOKENS && hasTrait(spec.release, "smallBudgetDisables")) return fields(rule, DISABLED);

  return fields(rule, { "thinking.type": "enabled", "thinking.budget_tokens": budget || LEAST_TOKENS });
}

function effortFor(ladder: Ladder, family: ClaudeFamily, passed: Step): string {
  const step = clampStep(ladder, passed);
  const mapped = stringAt(ladder.levelMap, [step]);
  if (mapped !== undefined) return mapped;
  if (isTop(step)) return stringAt(ownLevelMap(family), [step]) ?? "high";

  return step === "minimal" || step === "off" ? "low" : step;
}

/** The thinking fields of Anthropic's Messages format, for Claude and for any other model behind it. */
export function claudeFields(call: Call): WireField[] {
  const { model, level, spec } = call;
  const id = canonicalId(model, model.ownParams);
  const family = claudeFamily(id, spec);
  const cannotStop = alwaysThinks(family, spec);
  if (model.reasoning === false && !family) return fields("compat.not-reasoning", { thinking: undefined });

  const ladder = {
    reasoning: model.reasoning !== false || cannotStop,
    levelMap: model.hasLevelMap ? model.thinkingLevelMap : ownLevelMap(family),
  };
  const step = passedStep(ladder, level);
  if (step === "off" && !cannotStop) return fields("claude.off", DISABLED);
  if (!family) return budgetFields(call, step);

  const adaptive = { "thinking.type": "adaptive" };
  if (step === "off") {
    // Fable's own word for `off` is `low`, unless its row has one that is no effort.
    const hasOwnWord = family === "fable" && (stringAt(ladder.levelMap, ["off"]) ?? "off") === "off";
    const isUntold = !hasOwnWord && !spec.has("claude.generation-5");
    const effort = isUntold ? "high" : effortFor(ladder, family, "low");
    return fields("claude.always-thinks", { ...adaptive, "output_config.effort": effort });
  }

  const rule = claudeProfile(id, spec).levelRules?.[level] ?? "claude.levels";
  const effort = effortFor({ ...ladder, reasoning: ladder.reasoning || id !== model.id }, family, step);
  if (level !== "adaptive") return fields(rule, { ...adaptive, "output_config.effort": effort });

  return [
    ...fields(rule, adaptive),
    ...(spec.has("claude.adaptive-high")
      ? fields("claude.adaptive-high", { "output_config.effort": effort })
      : fields("claude.adaptive-medium", { "output_config.effort": "medium" })),
  ];
}
