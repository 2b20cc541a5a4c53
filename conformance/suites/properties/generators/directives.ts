import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { DIRECTIVE_NAMES, valuesOf, vocabularyOf } from "../../../../src/directives/vocabulary.js";
import { offerRule } from "../../../../src/resolver/policy.js";
import type { Spec } from "../../../../src/spec/revisions.js";
import { RULES, type RuleId } from "../../../../src/spec/rules.js";
import { SETTINGS, type Setting } from "../../../../src/spec/settings.js";
import type { World } from "../world.js";
import { anyOf } from "./any-of.js";
import { likelyPolicy } from "./models.js";

export interface Choice {
  setting: Setting;
  value: string;
}

/** A directive as it is typed, and the rules that this way of typing it relies on. */
export interface Typed extends Choice {
  text: string;
  via: RuleId[];
}

const isOnPage = (rule: RuleId): boolean => RULES[rule].basis === "spec";

export function plainly({ setting, value }: Choice): string {
  return `/${DIRECTIVE_NAMES[setting][0]} ${value}`.trim();
}

/** The values that, by the page, every implementation stores on the home model. */
function sureValues({ spec, home }: World, setting: Setting): string[] {
  if (setting !== "thinking") {
    const onPage = vocabularyOf(setting, spec).filter(({ rule }) => isOnPage(rule));
    return valuesOf(setting, spec).filter((value) => onPage.some(({ word }) => word === value));
  }
  const policy = likelyPolicy(home, spec);
  return policy.levels
    .filter(({ id }) => isOnPage(offerRule(policy, id)) && (id !== "off" || spec.has("session.off")))
    .map(({ id }) => id)
    .reverse();
}

export function sureChoices(world: World, settings: readonly Setting[] = SETTINGS): Choice[] {
  return settings
    .filter((setting) => world.settings.includes(setting))
    .flatMap((setting) => sureValues(world, setting).map((value) => ({ setting, value })));
}

/** Every word that a setting takes, or only those that the page gives. */
export function wordsFor(setting: Setting, spec: Spec, onPage: boolean): ReturnType<typeof vocabularyOf> {
  return vocabularyOf(setting, spec).filter(({ rule }) => isOnPage(rule) === onPage);
}

export type Spelling = (choice: Choice) => Typed;

/** Any name of the directive, with a space or a colon, in any letter case. */
export const spelling: Arbitrary<Spelling> = fc
  .tuple(fc.nat(5), anyOf([" ", ":", ": ", "  "]), anyOf([false, false, false, false, false, true]))
  .map(([nameIndex, separator, isUpperCase]) => (choice) => {
    const names = DIRECTIVE_NAMES[choice.setting];
    const text = `/${names[nameIndex % names.length]}${separator}${choice.value}`.trim();
    const via: RuleId[] = separator.includes(":") ? ["directive.colon"] : [];
    return isUpperCase
      ? { ...choice, text: text.toUpperCase(), via: [...via, "directive.any-case"] }
      : { ...choice, text, via };
  });

export function typed(choice: Arbitrary<Choice>): Arbitrary<Typed> {
  return fc.tuple(choice, spelling).map(([chosen, spell]) => spell(chosen));
}

/** One directive or several, each for another setting. */
export function someTyped(choices: Choice[], maxLength: number): Arbitrary<Typed[]> {
  return fc.uniqueArray(typed(anyOf(choices)), {
    minLength: 1,
    maxLength,
    selector: ({ setting }) => setting,
  });
}

export function together(directives: Typed[]): Pick<Typed, "text" | "via"> {
  return { text: directives.map(({ text }) => text).join(" "), via: directives.flatMap(({ via }) => via) };
}

/** Another value of the same setting, or the same one if there is no other. */
export function otherThan(choice: Choice, choices: Choice[], index: number): Choice {
  const others = choices.filter(({ setting, value }) => setting === choice.setting && value !== choice.value);
  return others[index % others.length] ?? choice;
}
