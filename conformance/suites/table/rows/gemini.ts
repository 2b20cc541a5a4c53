import { BASE_LEVELS, type ThinkingLevel } from "../../../../src/spec/levels.js";
import type { Row } from "../row.js";

const LEVELS: ThinkingLevel[] = [...BASE_LEVELS, "adaptive"];

function version25(name: string, minimal: number, high: number, rulings?: Row["rulings"]): Row {
  return {
    model: `google/gemini-2.5-${name}`,
    levels: LEVELS,
    rulings: { adaptive: ["gemini.adaptive-2-5", "on"], ...rulings },
    budgets: { rule: "gemini.budgets", tokens: { minimal, low: 2048, medium: 8192, high } },
  };
}

function version3(name: string, levels: ThinkingLevel[], least: "minimal" | "low"): Row {
  return {
    model: `google/gemini-${name}`,
    levels,
    namedBy: "gemini.fixed",
    // A budget of 0 is no more than the least level, although the model thinks a little even then.
    rulings: { off: ["gemini.off", least, 0], adaptive: ["gemini.adaptive-3", "nothing"] },
  };
}

export function geminiRows(): Row[] {
  return [
    version25("pro", 128, 32_768, { off: ["gemini.off", "nothing", 128] }),
    version25("flash", 128, 24_576),
    version25("flash-lite", 512, 24_576),
    version3("3-flash-preview", LEVELS, "minimal"),
    { ...version3("3.1-flash-lite", LEVELS, "minimal"), servedBy: { since: "2026.5.28" } },
    version3("3.1-pro-preview", ["off", "low", "adaptive", "high"], "low"),
  ];
}
