import type { Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";
import { SETTINGS, type Setting } from "../spec/settings.js";
import { removeCollapsingSpacing, removeKeepingSpacing } from "./removal.js";
import { DIRECTIVE_NAMES, meaningOf, type Meaning } from "./vocabulary.js";

export interface Directive {
  setting: Setting;
  /** As it was typed. */
  text: string;
  argument?: string;
  /** Absent when there is no argument or it is unknown. */
  meaning?: Meaning;
}

export interface ParsedMessage {
  directives: Directive[];
  /** The message without its directives. Empty when there was nothing else. */
  text: string;
  /** The rules beyond the page that this reading relies on. */
  conventions: RuleId[];
}

const NAME_PATTERNS = new Map(
  SETTINGS.map((setting) => [
    setting,
    new RegExp(`(?<!\\S)/(?:${DIRECTIVE_NAMES[setting].join("|")})(?=$|[\\s:])(?:\\s*:)?`, "i"),
  ]),
);

const ARGUMENT = /^(\s*)(extra high(?![\w-])|[a-z][\w-]*)/i;

/** Finds the first directive for each setting and takes it out. */
export function parseMessage(message: string, spec: Spec): ParsedMessage {
  const parsed: ParsedMessage = { directives: [], text: message, conventions: [] };
  const remove = spec.has("directive.spacing-kept") ? removeKeepingSpacing : removeCollapsingSpacing;

  for (const [setting, pattern] of NAME_PATTERNS) {
    const { text } = parsed;
    const name = text.includes("/") && pattern.exec(text);
    if (!name) continue;
    const afterName = name.index + name[0].length;
    const { length, gap, argument, meaning } = readArgument(text.slice(afterName), setting, spec);
    const end = afterName + length;
    const directive: Directive = { setting, text: text.slice(name.index, end), argument, meaning };
    parsed.directives.push(directive);
    parsed.text = remove(text, name.index, end);

    if (/[A-Z]/.test(directive.text)) parsed.conventions.push("directive.any-case");
    if (pattern.test(parsed.text)) parsed.conventions.push("directive.first-wins");
    if (/[^ \t]/.test(gap) || /\S/.test(text.charAt(end)))
      parsed.conventions.push("directive.loose-argument");
  }

  if (parsed.directives.length === 0) return parsed;
  if (parsed.text.trim() === "") parsed.text = "";
  else if (parsed.directives.some(({ meaning }) => !meaning))
    parsed.conventions.push("directive.loose-argument");
  return parsed;
}

/** A word that is no value of the setting is part of the sentence, unless nothing follows it. */
function readArgument(
  rest: string,
  setting: Setting,
  spec: Spec,
): Pick<Directive, "argument" | "meaning"> & { length: number; gap: string } {
  const [whole = "", gap = "", argument] = ARGUMENT.exec(rest) ?? [];
  const meaning = argument === undefined ? undefined : meaningOf(setting, argument, spec);
  const isLastWord = argument !== undefined && !/\S/.test(rest.slice(whole.length));
  return meaning || isLastWord ? { argument, meaning, length: whole.length, gap } : { length: 0, gap: "" };
}
