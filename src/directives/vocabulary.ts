import { isThinkingLevel, type ThinkingLevel } from "../spec/levels.js";
import { specFor, type Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";
import { perSetting, type Setting } from "../spec/settings.js";

export const DIRECTIVE_NAMES: Record<Setting, readonly string[]> = {
  thinking: ["think", "thinking", "t"],
  verbose: ["verbose", "v"],
  trace: ["trace"],
  fast: ["fast"],
  reasoning: ["reasoning", "reason"],
};

/** The value of a word that clears an override. */
export const CLEAR = "default";

/** What an argument means, and the rule that says so. */
export interface Meaning {
  value: string;
  rule: RuleId;
}

/** A rule, a value, and the words for it. Left out, the word is the value. */
type Entry = [rule: RuleId, value: string, words?: string[]];

const CLEARING_WORDS = ["default", "inherit", "clear", "reset", "unpin"];
const YES = ["true", "yes"];
const NO = ["false", "no"];

function each(rule: RuleId, values: string[]): Entry[] {
  return values.map((value) => [rule, value]);
}

const ENTRIES: Record<Setting, Entry[]> = {
  thinking: [
    ...each("think.levels", ["off", "minimal", "low", "medium", "high", "xhigh", "adaptive", "max"]),
    ["think.ultra", "ultra"],
    ["think.alias.xhigh", "xhigh", ["x-high", "x_high", "extra-high", "extra high", "extra_high"]],
    ["think.alias.highest", "high", ["highest"]],
    ["think.alias.ultra", "high", ["ultra"]],
    ["think.alias.none", "off", ["none"]],
    ["think.alias.extra", "minimal", ["min", "think"]],
    ["think.alias.extra", "low", ["on", "enable", "enabled", "thinkhard", "think-hard"]],
    ["think.alias.extra", "medium", ["mid", "med", "harder", "thinkharder", "think-harder"]],
    ["think.alias.extra", "high", ["ultrathink", "thinkhardest"]],
    ["think.alias.extra", "xhigh", ["extrahigh"]],
    ["think.alias.extra", "adaptive", ["auto"]],
    ["session.clear", CLEAR, CLEARING_WORDS],
  ],
  verbose: [
    ...each("verbose.set", ["on", "full", "off"]),
    ["directive.synonyms", "on", [...YES, "minimal"]],
    ["directive.synonyms", "full", ["all", "everything"]],
    ["directive.synonyms", "off", NO],
  ],
  trace: [
    ...each("trace.set", ["on", "off"]),
    ["trace.raw", "raw", ["raw", "unfiltered"]],
    ["directive.synonyms", "on", YES],
    ["directive.synonyms", "off", NO],
  ],
  fast: [
    ...each("fast.set", ["on", "off"]),
    ["fast.auto", "auto"],
    ["fast.clear", CLEAR, CLEARING_WORDS],
    ["directive.synonyms", "on", [...YES, "enable", "enabled", "fast"]],
    ["directive.synonyms", "off", [...NO, "disable", "disabled", "normal"]],
  ],
  reasoning: [
    ...each("reasoning.set", ["on", "off", "stream"]),
    ["directive.synonyms", "on", [...YES, "show", "visible", "enable", "enabled"]],
    ["directive.synonyms", "off", [...NO, "hide", "hidden", "disable", "disabled"]],
    ["directive.synonyms", "stream", ["streaming", "draft", "live"]],
  ],
};

const MEANINGS = perSetting((setting) => {
  const byWord = new Map<string, Meaning[]>();
  for (const [rule, value, words = [value]] of ENTRIES[setting]) {
    for (const word of words) byWord.getOrInsert(word, []).push({ value, rule });
  }
  return byWord;
});

export function meaningOf(setting: Setting, word: string, spec: Spec): Meaning | undefined {
  return MEANINGS[setting].get(word.toLowerCase())?.find(({ rule }) => spec.has(rule));
}

/** Every word that a setting takes in this spec. */
export function vocabularyOf(setting: Setting, spec: Spec): (Meaning & { word: string })[] {
  return ENTRIES[setting]
    .filter(([rule]) => spec.has(rule))
    .flatMap(([rule, value, words = [value]]) => words.map((word) => ({ word, value, rule })));
}

/** The values that a setting can have, without aliases or clearing words. */
export function valuesOf(setting: Setting, spec: Spec): string[] {
  return ENTRIES[setting]
    .filter(([rule, value, words]) => value !== CLEAR && (words?.includes(value) ?? true) && spec.has(rule))
    .map(([, value]) => value);
}

/**
 * The level that a word or alias names, in any letter case.
 *
 * @example
 * normalizeThinkingLevel("Extra High"); // "xhigh"
 */
export function normalizeThinkingLevel(word: string, spec: Spec = specFor()): ThinkingLevel | undefined {
  const value = meaningOf("thinking", word.trim(), spec)?.value;
  return isThinkingLevel(value) ? value : undefined;
}
