import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { isObject } from "../../src/json.js";
import { isAlwaysThere, shapeOf, UNKNOWN, type Shape } from "./field-shapes.js";
import {
  OPERATOR_NAMES,
  operatorsOf,
  PATTERN_FLAGS,
  textsOf,
  type Matcher,
} from "../../src/releases/matcher.js";
import { describeValue } from "../../src/describe-value.js";
import { patternFault } from "../../src/releases/pattern.js";
import { sameJson } from "../../src/same-json.js";

/** Where a matcher stands. Under `not`, one that can never hold is a check that can never fail. */
interface Place {
  shape: Shape;
  isNegated: boolean;
  depth: number;
}

const MOST_DEPTH = 20;

const OPERAND_TYPES: Record<string, string> = { absent: "boolean", count: "number", above: "number" };
const TAKES_A_LIST = ["contains", "lacks", "matches"];

/** The only kind of value for which an operator can hold. No field of a known shape is a number. */
const HOLDS_FOR: Record<string, string> = { count: "list", words: "text", above: "number" };

/** What other libraries call their operators. No vendor's body has such a key. */
const FOREIGN_OPERATOR =
  /^(?:\$\w+|to[A-Z]\w+|includes|has|is|eq|equals?|in|regexp?|exists|present|below|length|(?:starts|ends)With)$/;

function kindOf(literal: unknown): string {
  if (Array.isArray(literal)) return "list";
  return typeof literal === "string" ? "text" : typeof literal;
}

function literalFault(literal: unknown, shape: Shape): string | undefined {
  // An instance of a class, such as one of Vitest's matchers, was not written key by key.
  const isPlain = isObject(literal) && Object.getPrototypeOf(literal) === Object.prototype;
  for (const key of isPlain ? Object.keys(literal) : []) {
    const meant = closestTo(key, OPERATOR_NAMES, 1);
    if (meant === key) continue;
    if (
      meant ||
      FOREIGN_OPERATOR.test(key) ||
      OPERATOR_NAMES.some((name) => Object.hasOwn(literal as object, name))
    )
      return `\`${key}\` is not an operator.${didYouMean(meant)} They are ${OPERATOR_NAMES.join(", ")}`;
  }
  if (literal === null || shape.kind === "unknown" || shape.kind === kindOf(literal)) return undefined;
  return `the field's ${shape.kind} never equals ${describeValue(literal)}, so this cannot fail`;
}

function operandFault(name: string, operand: unknown, { shape, isNegated }: Place): string | undefined {
  const type = OPERAND_TYPES[name] ?? "string";
  const items = TAKES_A_LIST.includes(name) ? [operand].flat() : [operand];
  if (items.length === 0 || items.some((item) => typeof item !== type)) return `\`${name}\` takes a ${type}`;
  if (TAKES_A_LIST.includes(name) && items.includes("")) return `\`${name}\` takes a text that is not empty`;

  const kind = HOLDS_FOR[name];
  if (isNegated && kind && shape.kind !== "unknown" && shape.kind !== kind)
    return `\`${name}\` never holds for the field's ${shape.kind}, so this cannot fail`;
  const patterns = name === "matches" ? textsOf(operand) : [];
  return patterns.map((pattern) => patternFault(pattern, PATTERN_FLAGS)).find(Boolean);
}

function faultAt(matcher: Matcher, place: Place): string | undefined {
  const operators = operatorsOf(matcher);
  if (!operators) return place.isNegated ? literalFault(matcher, place.shape) : undefined;
  if (place.depth === MOST_DEPTH) return `operators nest deeper than the limit of ${MOST_DEPTH} levels`;

  const inner = { ...place, depth: place.depth + 1 };
  const faults = operators.map(([name, operand]) => {
    if (name === "not") return faultAt(operand, { ...inner, isNegated: !place.isNegated });
    if (name !== "oneOf") return operandFault(name, operand, place);
    if (!Array.isArray(operand) || operand.length === 0) return "`oneOf` takes a list that is not empty";
    return operand.map((option) => faultAt(option, inner)).find(Boolean);
  });
  return faults.find(Boolean);
}

/** What is wrong with a matcher that someone wrote for a value of any shape, which might otherwise never fail. */
export function matcherFault(matcher: Matcher): string | undefined {
  return faultAt(matcher, { shape: UNKNOWN, isNegated: false, depth: 0 });
}

/** The same for a field of an observation, whose name and shape are known. */
export function expectationFault(field: string, matcher: Matcher): string | undefined {
  const shape = shapeOf(field);
  if (typeof shape === "string") return shape;
  if (
    isAlwaysThere(field) &&
    [{ absent: false }, { not: { absent: true } }].some((vain) => sameJson(matcher, vain))
  )
    return `${field} is never absent, so this cannot fail; say what it must hold`;
  return faultAt(matcher, { shape, isNegated: false, depth: 0 });
}
