import * as fc from "fast-check";
import JSON5 from "json5";
import { expect, it } from "vitest";
import { nestsDeeperThan } from "./nesting.js";
import { SourceFile } from "./source-file.js";

const depthOf = (value) =>
  typeof value === "object" && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

it("counts the levels of the parsed value, whatever its strings and comments hold", async () => {
  const stringUnit = fc.constantFrom(..."{}[]\"'\\/*\n a".split(""));
  const comment = fc.constantFrom("", "// it's [[[\n", "// [[\u2028", '/* "{{{ */', "/*/ [ **/");
  const writer = fc.constantFrom(JSON, JSON5);
  const property = fc.property(fc.jsonValue({ stringUnit }), comment, writer, (value, remark, syntax) => {
    const text = `${remark}[${remark}${syntax.stringify(value)}]${remark}`;
    const depth = depthOf(JSON5.parse(text));
    expect([nestsDeeperThan(text, depth - 1), nestsDeeperThan(text, depth)]).toEqual([true, false]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

it("refuses a deep file before it is parsed", () => {
  expect(() => new SourceFile("a.json5", "[".repeat(101))).toThrow(/limit of 100 levels/);
});
