import { CLEAR } from "../directives/vocabulary.js";
import type { RuleId } from "../spec/rules.js";
import type { Setting } from "../spec/settings.js";
import { verbatim, type Reply } from "./reply.js";

const NOUNS: Record<Setting, string> = {
  thinking: "thinking level",
  fast: "fast mode",
  verbose: "verbose level",
  trace: "trace level",
  reasoning: "reasoning level",
};

const SUBJECTS: Record<Setting, string> = {
  thinking: "Thinking level",
  fast: "Fast mode",
  verbose: "Verbose logging",
  trace: "Plugin trace",
  reasoning: "Reasoning visibility",
};

const rulePrefix = <S extends Setting>(setting: S): Exclude<S, "thinking"> | "session" =>
  (setting === "thinking" ? "session" : setting) as Exclude<S, "thinking"> | "session";

/** The confirmation of a stored or cleared value. */
export function confirmation(rule: RuleId, setting: Setting, value: string): Reply {
  const subject = SUBJECTS[setting];
  if (value === CLEAR) return { text: `${subject} reset to default.`, rule, facts: [] };
  if (setting === "thinking")
    return verbatim(rule, value === "off" ? "Thinking disabled." : `${subject} set to ${value}.`);
  const isSwitch = value === "on" || value === "off";
  const text = `${subject} ${isSwitch ? (value === "on" ? "enabled" : "disabled") : `set to ${value}`}.`;
  const isOnPage = setting === "fast" || (isSwitch && setting !== "reasoning");
  return isOnPage ? verbatim(rule, text) : { text, rule, facts: [] };
}

export function currentValue(setting: Setting, value: string): Reply {
  return {
    text: `Current ${NOUNS[setting]}: ${value}.`,
    rule: `${rulePrefix(setting)}.query`,
    facts: [value],
  };
}

export function invalidValueHint(setting: Setting, word: string, options: string[]): Reply {
  const text = `Unrecognized ${NOUNS[setting]} "${word}". Valid levels: ${options.join(", ")}.`;
  return { text, rule: `${rulePrefix(setting)}.invalid`, facts: [] };
}

export function unsupportedLevelHint(level: string, model: string, options: string[]): Reply {
  const text = `Thinking level "${level}" is not supported for ${model}. Use one of: ${options.join(", ")}.`;
  return { text, rule: "think.unsupported", facts: [] };
}

export const VERBOSE_NOT_STORED: Reply = {
  text: "Verbose logging set for the current reply only.",
  rule: "verbose.admin-only",
  facts: [],
};
