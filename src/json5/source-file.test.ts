import fc from "fast-check";
import JSON5 from "json5";
import { describe, expect, it } from "vitest";
import { SourceFile } from "./source-file.js";

const gap = fc.constantFrom(
  "",
  " ",
  "\n",
  "\r\n",
  "\r",
  "\t",
  "/* { ' */",
  "/*\n*/",
  '// ] "\n',
  "// a\u2028",
);
const key = fc.constantFrom(
  "a",
  "true",
  "null",
  "é",
  "$b",
  "\\u0063",
  '"d:"',
  "'e\\''",
  '"//"',
  '""',
  "__proto__",
);
const leaf = fc.constantFrom("1", "-.5", "0x1F", "null", "NaN", '"}"', "'\"'", '"a\\\nb"', '"\\\\"', '"/*"');
const nameOf = (written) => Object.keys(JSON5.parse(`{${written}:0}`))[0];

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 4 },
    leaf,
    fc
      .array(fc.record({ gap, value: tie("shape") }), { maxLength: 3 })
      .map((items) => ({ brackets: "[]", items })),
    fc
      .uniqueArray(fc.record({ gap, key, value: tie("shape") }), {
        maxLength: 3,
        selector: (item) => item.key,
      })
      .map((items) => ({ brackets: "{}", items })),
  ),
}));

/** Writes a shape out, noting where each of its parts starts. */
function write(value, path, out) {
  if (typeof value === "string") return void (out.text += value);
  out.text += value.brackets[0];
  for (const [index, item] of value.items.entries()) {
    const below = [...path, item.key === undefined ? index : nameOf(item.key)];
    const lines = (out.text += item.gap).split(/\r\n?|\n/);
    out.places.push({ path: below, line: lines.length, column: lines.at(-1).length + 1 });
    if (item.key !== undefined) out.text += `${item.key}${item.gap}:`;
    write(item.value, below, out);
    out.text += `${item.gap},`;
  }
  out.text += value.brackets[1];
}

describe("a JSON5 file", () => {
  it("knows the line and column of every value, however it is written", () => {
    const property = fc.property(shape, (value) => {
      const out = { text: "", places: [] };
      write(value, [], out);
      const file = new SourceFile("a.json5", out.text);
      for (const { path, line, column } of out.places)
        expect(file.positionOf(path)).toMatchObject({ line, column });
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("points at the later of two equal keys, which is the one that counts", () => {
    const file = new SourceFile("a.json5", '{ a: "low",\n  a: "high" }');
    expect(file.positionOf(["a"])).toEqual({ file: "a.json5", line: 2, column: 3, excerpt: 'a: "high"' });
  });

  it("refuses an escape that OpenClaw refuses", () => {
    expect(() => new SourceFile("a.json5", String.raw`{ path: "C:\1" }`)).toThrow(
      "a.json5:1:13: invalid character",
    );
  });
});
