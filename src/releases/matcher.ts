import { describeValue } from "../describe-value.js";
import { isObject } from "../json.js";
import { withPattern } from "./pattern.js";
import { sameJson } from "../same-json.js";

/**
 * A literal value, or an object of operators that must all hold.
 * On a list or an object, `contains` and `matches` need one text in it to fit, and `lacks` needs none to.
 */
export type Matcher = unknown;

/** Compares a value with a literal. */
export type Equals = (actual: unknown, literal: unknown) => boolean;

interface Operator {
  say: string;
  test(actual: unknown, operand: unknown, equals: Equals): boolean;
}

export const PATTERN_FLAGS = "isu";

/** Every key, text, number and boolean in a value, at any depth. */
export function textsOf(value: unknown): string[] {
  const found = [value];
  for (const item of found) {
    const inner = isObject(item) ? Object.entries(item).flat() : Array.isArray(item) ? item : [];
    for (const part of inner) found.push(part);
  }
  return found.filter((item) => item !== undefined && typeof item !== "object").map(String);
}

const someText = (actual: unknown, part: string): boolean =>
  textsOf(actual).some((text) => text.includes(part));

export function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

const OPERATORS: Record<string, Operator> = {
  absent: { say: "absent", test: (actual, wanted) => (actual === undefined) === wanted },
  contains: {
    say: "containing",
    test: (actual, parts) => textsOf(parts).every((part) => someText(actual, part)),
  },
  lacks: { say: "without", test: (actual, parts) => !textsOf(parts).some((part) => someText(actual, part)) },
  matches: {
    say: "matching",
    test: (actual, patterns) =>
      textsOf(patterns).every((pattern) =>
        withPattern(pattern, PATTERN_FLAGS, (expression) =>
          textsOf(actual).some((text) => expression.test(text)),
        ),
      ),
  },
  words: {
    say: "the words",
    test: (actual, text) => typeof actual === "string" && sameJson(wordsOf(actual), wordsOf(String(text))),
  },
  count: { say: "a count of", test: (actual, count) => Array.isArray(actual) && actual.length === count },
  above: { say: "above", test: (actual, bound) => Number(actual) > Number(bound) },
  oneOf: {
    say: "one of",
    test: (actual, options, equals) =>
      Array.isArray(options) && options.some((option) => matches(actual, option, equals)),
  },
  not: { say: "not", test: (actual, matcher, equals) => !matches(actual, matcher, equals) },
};

export const OPERATOR_NAMES = Object.keys(OPERATORS);

/** Undefined for a literal. */
export function operatorsOf(matcher: Matcher): [name: string, operand: unknown][] | undefined {
  const entries = isObject(matcher) ? Object.entries(matcher) : [];
  return entries.length > 0 && entries.every(([name]) => Object.hasOwn(OPERATORS, name))
    ? entries
    : undefined;
}

export function matches(actual: unknown, matcher: Matcher, equals: Equals = sameJson): boolean {
  const operators = operatorsOf(matcher);
  if (!operators) return equals(actual, matcher);
  return operators.every(([name, operand]) => OPERATORS[name]!.test(actual, operand, equals));
}

/** The matcher for exactly this value, which may be absent. */
export function exactly(value: unknown): Matcher {
  return value === undefined ? { absent: true } : value;
}

export function describeMatcher(matcher: Matcher, describeLiteral = describeValue): string {
  const describeInner = (inner: Matcher): string => describeMatcher(inner, describeLiteral);
  const describe = ([name, operand]: [string, unknown]): string => {
    if (name === "absent") return operand ? "absent" : "present";
    if (name === "not") return `not ${describeInner(operand)}`;
    const operands = name === "oneOf" ? [operand].flat().map(describeInner) : [describeValue(operand)];
    return `${OPERATORS[name]!.say} ${operands.join(", ")}`;
  };
  return operatorsOf(matcher)?.map(describe).join(" and ") ?? describeLiteral(matcher);
}
