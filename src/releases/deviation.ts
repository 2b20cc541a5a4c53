import { parseMessage } from "../directives/parse.js";
import type { Spec } from "../spec/revisions.js";
import type { RuleId } from "../spec/rules.js";
import { valueAtField } from "./field-value.js";
import { matches, type Matcher } from "./matcher.js";
import { withPattern } from "./pattern.js";
import { matchesGlob } from "../glob.js";
import type { TurnFacts } from "./turn-facts.js";

/** A way in which a target is known to break a rule. One cause that shows in several ways has several, under one id. */
export interface Deviation {
  /** A name for reports. */
  id: string;
  rule: RuleId;
  /** Every key that is given must hold. */
  when: {
    /** Globs over `provider/model`. */
    model?: string[];
    /** The level before or after the remap. */
    level?: string[];
    form?: TurnFacts["form"][];
    /** Other rules that must all have decided the turn, to pick out a kind of route. */
    rules?: RuleId[];
    /** A regular expression, in any letter case. */
    message?: string;
    /** Matchers by dotted path, over what the step was played with, such as `auth` or `config.commands`. */
    given?: Record<string, Matcher>;
  };
  /** What the target does. A mismatch that neither key explains still fails. */
  instead: {
    /**
     * It acts as if each match of `when.message` were this text, where `$1` is the first group.
     * `$text` alone stands for the message without its directives.
     */
    asIfSent?: string;
    /** These fields have these values. */
    fields?: Record<string, Matcher>;
  };
  /** Set when no golden case shows it, so that a golden case that passes does not make it stale. */
  onlyIn?: "properties";
  reason: string;
  /** Set on those that ship with thinkcheck, whose patterns need no time limit. No file can set it. */
  trusted?: true;
}

/** Those of `when.message`. */
export const MESSAGE_FLAGS = "is";

function patternUser(trusted: boolean | undefined): typeof withPattern {
  return trusted ? (pattern, flags, use) => use(new RegExp(pattern, flags)) : withPattern;
}

/** Whether a turn is one in which the deviation shows. `checkedRule` is the rule being checked there, if any. */
export function touches({ rule, when, trusted }: Deviation, turn: TurnFacts, checkedRule?: RuleId): boolean {
  return (
    (rule === checkedRule || turn.rules.includes(rule)) &&
    (!when.rules || when.rules.every((other) => turn.rules.includes(other))) &&
    (!when.form || when.form.includes(turn.form)) &&
    (!when.level || when.level.includes(turn.level) || when.level.includes(turn.askedLevel)) &&
    (!when.model || matchesGlob(turn.model, when.model)) &&
    (when.message === undefined ||
      patternUser(trusted)(when.message, MESSAGE_FLAGS, (found) => found.test(turn.message))) &&
    Object.entries(when.given ?? {}).every(([path, wanted]) =>
      matches(valueAtField(turn.given, path), wanted),
    )
  );
}

/** The message that the target acts on, for a deviation with `asIfSent`. */
export function messageActedOn(
  { when, instead, trusted }: Deviation,
  message: string,
  spec: Spec,
): string | undefined {
  const { asIfSent } = instead;
  if (asIfSent === undefined) return undefined;
  if (asIfSent === "$text") return parseMessage(message, spec).text;
  return patternUser(trusted)(when.message ?? "^.*$", `g${MESSAGE_FLAGS}`, (found) =>
    message.replace(found, asIfSent),
  );
}
