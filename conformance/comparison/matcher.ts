import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../src/errors.js";
import { isObject } from "../../src/json.js";

/**
 * A literal value, or an object of operators that must all hold.
 * On a list of texts, `contains` and `matches` need one item to fit, and `lacks` needs none to.
 */
export type Matcher = unknown;

const PATTERN_FLAGS = "isu";

const textsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === "string");
const someText = (actual: unknown, part: string): boolean =>
  textsOf(actual).some((text) => text.includes(part));

export function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

const OPERATORS: Record<string, { test(actual: unknown, operand: unknown): boolean; say: string }> = {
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
        textsOf(actual).some((text) => new RegExp(pattern, PATTERN_FLAGS).test(text)),
      ),
  },
  words: {
    say: "the words",
    test: (actual, text) =>
      typeof actual === "string" && isDeepStrictEqual(wordsOf(actual), wordsOf(String(text))),
  },
  count: { say: "a count of", test: (actual, count) => Array.isArray(actual) && actual.length === count },
  above: { say: "above", test: (actual, bound) => Number(actual) > Number(bound) },
  oneOf: {
    say: "one of",
    test: (actual, options) => Array.isArray(options) && options.some((option) => matches(actual, option)),
  },
  not: { say: "not", test: (actual, matcher) => !matches(actual, matcher) },
};

function operatorsOf(matcher: Matcher): [name: string, operand: unknown][] | undefined {
  const entries = isObject(matcher) ? Object.entries(matcher) : [];
  return entries.length > 0 && entries.every(([name]) => Object.hasOwn(OPERATORS, name))
    ? entries
    : undefined;
}

export function matches(actual: unknown, matcher: Matcher): boolean {
  const operators = operatorsOf(matcher);
  if (!operators) return isDeepStrictEqual(actual, matcher);
  return operators.every(([name, operand]) => OPERATORS[name]!.test(actual, operand));
}

function operandFault(name: string, operand: unknown): string | undefined {
  if (name === "not") return matcherFault(operand);
  if (name === "oneOf") {
    return Array.isArray(operand) ? operand.map(matcherFault).find(Boolean) : "`oneOf` takes a list";
  }
  const type = name === "absent" ? "boolean" : name === "count" || name === "above" ? "number" : "string";
  const items = [operand].flat();
  if (items.length === 0 || items.some((item) => typeof item !== type)) return `\`${name}\` takes a ${type}`;
  return name === "matches"
    ? textsOf(operand)
        .map((pattern) => patternFault(pattern, PATTERN_FLAGS))
        .find(Boolean)
    : undefined;
}

export function patternFault(pattern: string, flags: string): string | undefined {
  try {
    new RegExp(pattern, flags);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** What is wrong with a matcher that someone wrote, which might otherwise never fail. */
export function matcherFault(matcher: Matcher): string | undefined {
  return operatorsOf(matcher)
    ?.map(([name, operand]) => operandFault(name, operand))
    .find(Boolean);
}

/** The matcher for exactly this value, which may be absent. */
export function exactly(value: unknown): Matcher {
  return value === undefined ? { absent: true } : value;
}

export function describeValue(value: unknown): string {
  return value === undefined ? "absent" : JSON.stringify(value);
}

export function describeMatcher(matcher: Matcher): string {
  const describe = ([name, operand]: [string, unknown]): string => {
    if (name === "absent") return operand ? "absent" : "present";
    const operands =
      name === "oneOf" || name === "not" ? [operand].flat().map(describeMatcher) : [describeValue(operand)];
    return `${OPERATORS[name]!.say} ${operands.join(", ")}`;
  };
  return operatorsOf(matcher)?.map(describe).join(" and ") ?? describeValue(matcher);
}
