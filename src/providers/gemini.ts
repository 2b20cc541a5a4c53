import type { ThinkingLevel } from "../spec/levels.js";
import { fields, levels, routeTo, type Call, type Provider, type WireField } from "./provider.js";

const LEVEL = "generationConfig.thinkingConfig.thinkingLevel";
const BUDGET = "generationConfig.thinkingConfig.thinkingBudget";

const isVersion25 = (id: string): boolean => /gemini-2\.5/i.test(id);
const isPro = (id: string): boolean => /-pro/i.test(id);

function budgetFields(id: string, level: ThinkingLevel): WireField[] {
  if (level === "adaptive") return fields("gemini.adaptive-2-5", { [BUDGET]: -1 });
  if (level === "off") return fields("gemini.off", { [BUDGET]: isPro(id) ? undefined : 0 });
  const budgets: Partial<Record<ThinkingLevel, number>> = {
    minimal: /-lite/i.test(id) ? 512 : 128,
    low: 2048,
    medium: 8192,
    high: isPro(id) ? 32768 : 24576,
  };
  return [
    ...fields("gemini.budgets", { [BUDGET]: budgets[level] }),
    ...fields("gemini.fixed", { [LEVEL]: undefined }),
  ];
}

function thinkingFields({ model: { id }, level }: Call): WireField[] {
  if (isVersion25(id)) return budgetFields(id, level);
  if (level === "adaptive") return fields("gemini.adaptive-3", { [LEVEL]: undefined });
  if (level === "off") return fields("gemini.off", { [LEVEL]: isPro(id) ? "LOW" : "MINIMAL" });
  return fields("gemini.fixed", { [LEVEL]: level.toUpperCase() });
}

export const gemini: Provider = {
  profile: ({ id }) =>
    isVersion25(id)
      ? {
          rule: "gemini.budgets",
          levels: levels("off", "minimal", "low", "medium", "adaptive", "high"),
          levelRules: { adaptive: "gemini.adaptive-2-5" },
        }
      : {
          rule: isPro(id) ? "gemini.pro-menu" : "gemini.off",
          levels: isPro(id)
            ? levels("off", "low", "adaptive", "high")
            : levels("off", "minimal", "low", "medium", "adaptive", "high"),
          levelRules: { adaptive: "gemini.adaptive-3" },
          overridesCatalog: true,
        },
  route: routeTo("gemini", "https://generativelanguage.googleapis.com/v1beta"),
  thinkingFields,
};
