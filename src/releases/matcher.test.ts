import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fieldMatches, fieldValue, NO_REQUEST } from "./field-value.js";
import { describeMatcher, exactly, matches, OPERATOR_NAMES } from "./matcher.js";

/** A matcher, values that it holds for, and values that it fails on. */
const OPERATORS = [
  [{ absent: true }, [undefined], [null, "", 0, false, {}]],
  [{ absent: false }, [null, "", 0, false], [undefined]],
  [{ contains: "high" }, ["too high", ["low", "high"], { effort: "high" }], ["High", "", [], undefined]],
  [{ contains: ["a", "b"] }, ["ab", ["a", "b"]], ["a", ["b"]]],
  [{ lacks: "high" }, ["low", [], undefined], ["xhigh", ["low", "high"], { deep: { effort: "high" } }]],
  [{ lacks: ["a", "b"] }, ["c"], ["a", "b"]],
  [{ matches: "^a.c$" }, ["abc", "ABC", "a\nc", "a😀c", ["x", "abc"]], ["abcd", "ac", [], undefined]],
  [{ matches: ["a", "b"] }, ["ab", ["a", "b"]], ["a"]],
  [{ words: "a b" }, ["a b", " a\n\tb "], ["b a", "A b", "ab", "a b c", ["a b"], null]],
  [{ count: 2 }, [[1, 2]], [[1], [1, 2, 3], "ab", undefined]],
  [{ count: 0 }, [[]], ["", undefined]],
  [{ above: 1 }, [2, 1.5], [1, 0, "many", undefined]],
  [{ oneOf: ["low", { absent: true }] }, ["low", undefined], ["high", null]],
  [{ not: "low" }, ["high", undefined], ["low"]],
  [{ not: { contains: "a" } }, ["b"], ["a"]],
  [{ contains: "a", lacks: "b" }, ["a"], ["ab", "c"]],
];

const LITERALS = [
  ["high", ["high"], ["High", "xhigh", ["high"], undefined]],
  [1, [1], ["1", true]],
  [false, [false], [0, null, undefined]],
  [null, [null], [undefined]],
  [["a", "b"], [["a", "b"]], [["b", "a"], ["a"]]],
  [{}, [{}], [{ a: 1 }, [], undefined]],
  [{ a: 1, b: 2 }, [{ b: 2, a: 1 }], [{ a: 1 }, { a: 1, b: 2, c: 3 }]],
  // One key that is no operator makes the whole a literal.
  [{ count: 1, type: "x" }, [{ count: 1, type: "x" }], [["x"]]],
  [{ constructor: 1 }, [{ constructor: 1 }], [1]],
];

describe("a matcher", () => {
  it.each([...OPERATORS, ...LITERALS])("%j holds for %j and fails on %j", (matcher, holding, failing) => {
    expect(holding.filter((value) => !matches(value, matcher))).toEqual([]);
    expect(failing.filter((value) => matches(value, matcher))).toStrictEqual([]);
  });

  it("has a row above for each operator", () => {
    expect(new Set(OPERATORS.flatMap(([matcher]) => Object.keys(matcher)))).toEqual(new Set(OPERATOR_NAMES));
  });

  it("is turned round by `not`, and `lacks` is `contains` turned round", async () => {
    const matcher = fc.constantFrom(...[...OPERATORS, ...LITERALS].map(([first]) => first));
    const property = fc.property(
      fc.jsonValue(),
      matcher,
      fc.string({ maxLength: 1 }),
      (value, some, part) => {
        expect(matches(value, { not: some })).toBe(!matches(value, some));
        expect(matches(value, { lacks: part })).toBe(!matches(value, { contains: part }));
      },
    );

    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("from `exactly` holds for that value alone", () => {
    const values = [undefined, null, false, 0, "", "a", [], ["a"], {}, { a: 1 }];

    for (const value of values) {
      expect(values.filter((other) => matches(other, exactly(value)))).toStrictEqual([value]);
    }
  });

  it.each([
    ["high", '"high"'],
    [{ absent: false }, "present"],
    [{ contains: "a", count: 1 }, 'containing "a" and a count of 1'],
    [{ not: { oneOf: ["low", { absent: true }] } }, 'not one of "low", absent'],
  ])("%j reads as %s", (matcher, words) => {
    expect(describeMatcher(matcher)).toBe(words);
  });
});

describe("a field", () => {
  const requests = ["low", "high"].map((effort) => ({
    url: `https://${effort}`,
    body: { reasoning: { effort } },
  }));

  it.each([
    ["body.reasoning.effort", "low"],
    ["requests.-1.body.reasoning.effort", "high"],
    ["requests.*.body.reasoning.effort", ["low", "high"]],
    ["requests", ["https://low", "https://high"]],
    ["bodyText", '{"reasoning":{"effort":"low"}}'],
    ["body.constructor", undefined],
    ["requests.2.body", NO_REQUEST],
  ])("%s is %j", (field, value) => {
    expect(fieldValue({ requests }, field)).toEqual(value);
  });

  it.each([{ absent: true }, { not: "high" }, { lacks: "high" }])(
    "of a request never made fails %j",
    (matcher) => {
      expect(fieldMatches(fieldValue({ requests: [] }, "body.reasoning"), matcher)).toBe(false);
    },
  );
});
