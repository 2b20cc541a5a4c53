import type { ThinkingLevel } from "../spec/levels.js";
import { hasTrait } from "../spec/traits.js";
import { passedStep, type Step } from "./passed-level.js";
import { fields, levels, type Call, type Provider, type WireField } from "./provider.js";

const HOST = "https://generativelanguage.googleapis.com";
const LEVEL = "generationConfig.thinkingConfig.thinkingLevel";
const BUDGET = "generationConfig.thinkingConfig.thinkingBudget";

const isVersion25 = (id: string): boolean => /gemini-2\.5-/i.test(id);
const isPro = (id: string): boolean => /-pro/i.test(id);

/** Gemini 3 and the `latest` names take a level, where other models take a budget. */
function takesLevel(id: string): boolean {
  return /gemini-(3(\.\d+)?-(pro|flash)|(pro|flash|flash-lite)-latest)/i.test(id);
}

function budgetFields(id: string, step: Step): WireField[] {
  if (step === "off") return fields("gemini.off", { [BUDGET]: isVersion25(id) && isPro(id) ? undefined : 0 });

  const budgets: Partial<Record<Step, number>> = {
    minimal: /-lite/i.test(id) ? 512 : 128,
    low: 2048,
    medium: 8192,
  };
  // The transport has no budget for `xhigh`, which reaches it only through a row's `thinkingLevelMap`.
  const budget = step === "xhigh" ? undefined : (budgets[step] ?? (isPro(id) ? 32768 : 24576));
  return [
    ...fields("gemini.budgets", { [BUDGET]: isVersion25(id) ? budget : undefined }),
    ...fields("gemini.fixed", { [LEVEL]: undefined }),
  ];
}

function levelFields({ model: { id }, level, spec }: Call): WireField[] {
  if (level === "adaptive") return fields("gemini.adaptive-3", { [LEVEL]: undefined });

  const flashVersion = Number(/gemini-3\.(\d+)-flash/i.exec(id)?.[1]);
  const lacksMinimal = isPro(id) || (flashVersion >= 7 && hasTrait(spec.release, "knowsFlash37"));
  const least = lacksMinimal ? "LOW" : "MINIMAL";
  if (level === "off") return fields("gemini.off", { [LEVEL]: least });

  const named: Partial<Record<ThinkingLevel, string>> = {
    minimal: least,
    low: "LOW",
    medium: isPro(id) ? "HIGH" : "MEDIUM",
  };
  return fields("gemini.fixed", { [LEVEL]: named[level] ?? "HIGH" });
}

function gemmaFields(level: ThinkingLevel): WireField[] {
  if (level === "off") return fields("gemini.off", { [LEVEL]: undefined });

  return fields("gemini.fixed", { [LEVEL]: level === "minimal" || level === "low" ? "MINIMAL" : "HIGH" });
}

function thinkingFields(call: Call): WireField[] {
  const { model, level } = call;
  const { id, reasoning, thinkingLevelMap: levelMap } = model;

  if (reasoning === false) return fields("compat.not-reasoning", { [LEVEL]: undefined, [BUDGET]: undefined });
  if (takesLevel(id)) return levelFields(call);
  if (/^gemma-4/i.test(id)) return gemmaFields(level);
  if (level === "adaptive" && isVersion25(id)) return fields("gemini.adaptive-2-5", { [BUDGET]: -1 });
  return budgetFields(id, passedStep({ reasoning: true, levelMap }, level));
}

export const gemini: Provider = {
  profile: ({ id, reasoning }) =>
    takesLevel(id)
      ? {
          rule: isPro(id) ? "gemini.pro-menu" : "gemini.off",
          levels: isPro(id)
            ? levels("off", "low", "adaptive", "high")
            : levels("off", "minimal", "low", "medium", "adaptive", "high"),
          levelRules: { adaptive: "gemini.adaptive-3" },
          defaultLevel: reasoning === false ? "off" : undefined,
          overridesCatalog: true,
        }
      : {
          rule: "gemini.budgets",
          levels: levels("off", "minimal", "low", "medium", "adaptive", "high"),
          levelRules: isVersion25(id) ? { adaptive: "gemini.adaptive-2-5" } : {},
        },
  route: ({ baseUrl = HOST }) => ({
    format: "gemini",
    baseUrl: baseUrl.replace(/\/$/, "") === HOST ? `${HOST}/v1beta` : baseUrl,
  }),
  thinkingFields,
};
