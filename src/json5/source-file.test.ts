import * as fc from "fast-check";
import JSON5 from "json5";
import { describe, expect, it } from "vitest";
import { hasComments, outlineOf } from "./outline.js";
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
  it("knows the line and column of every value, however it is written", async () => {
    const property = fc.property(shape, (value) => {
      const out = { text: "", places: [] };
      write(value, [], out);
      const file = new SourceFile("a.json5", out.text);
      for (const { path, line, column } of out.places)
        expect(file.positionOf(path)).toMatchObject({ line, column });
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("points at the later of two equal keys, which is the one that counts", () => {
    const file = new SourceFile("a.json5", '{ a: "low",\n  a: "high" }');
    expect(file.positionOf(["a"])).toEqual({ file: "a.json5", line: 2, column: 3, excerpt: 'a: "high"' });
  });

  it("knows where every value starts and ends", async () => {
    const expectSpans = (text, { start, end, children = new Map() }, value) => {
      expect(JSON5.parse(text.slice(start, end))).toEqual(value);
      for (const [name, child] of children) expectSpans(text, child, value[name]);
    };
    const property = fc.property(shape, (value) => {
      const out = { text: "", places: [] };
      write(value, [], out);
      expectSpans(out.text, outlineOf(out.text), JSON5.parse(out.text));
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("lists the keys that are repeated, however each is quoted", () => {
    const file = new SourceFile("a.json5", `{ a: 1, list: [{ b: 1,\n "b": 2, a: 3 }],\n '\\u0061': {} }`);
    expect(file.repeatedKeys()).toMatchObject([
      { path: ["a"], earlierLine: 1, position: { line: 3 } },
      { path: ["list", 0, "b"], earlierLine: 1, position: { line: 2 } },
    ]);
  });

  it("tells a comment from a string that looks like one", () => {
    expect(['["//", "/*"]', "[] // a", "[/**/]"].map(hasComments)).toEqual([false, true, true]);
  });

  it("refuses an escape that OpenClaw refuses", () => {
    expect(() => new SourceFile("a.json5", String.raw`{ path: "C:\1" }`)).toThrow(
      "a.json5:1:13: invalid character",
    );
  });
});
