import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_LINE_BYTES } from "../../protocol/adapter.js";
import { ResponseReader } from "./response-reader.js";

const SEEDED = { seed: 7, numRuns: 300 };

function readAll(bytes: Buffer, cuts: number[] = []) {
  const reader = new ResponseReader();
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)), bytes.length].sort((a, b) => a - b);
  return ends.flatMap((end, index) => [...reader.read(bytes.subarray(ends[index - 1] ?? 0, end))]);
}

const response = fc.oneof(
  fc.record({ id: fc.nat(), result: fc.jsonValue({ stringUnit: "grapheme", maxDepth: 2 }) }),
  fc.record({ id: fc.nat(), error: fc.string({ unit: "grapheme" }) }),
);

describe("the response reader", () => {
  it("gives the same responses wherever the stream is cut, with either line ending", async () => {
    const ending = fc.constantFrom("\n", "\r\n");
    await fc.assert(
      fc.property(fc.array(response), ending, fc.array(fc.nat()), (responses, end, cuts) => {
        const lines = responses.map((item) => JSON.stringify(item));
        const bytes = Buffer.from(lines.map((line) => line + end).join(""));
        expect(readAll(bytes, cuts)).toEqual(lines.map((line) => JSON.parse(line)));
      }),
      SEEDED,
    );
  });

  it("reads a damaged line as a response, or refuses it with a short message of its own", async () => {
    const damaged = fc
      .tuple(response, fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 8 }))
      .map(([item, at, dropped, added]) => {
        const line = Buffer.from(JSON.stringify(item));
        const cut = at % line.length;
        return Buffer.concat([line.subarray(0, cut), added, line.subarray(cut + dropped)]);
      });
    const otherJson = fc.json().map((text) => Buffer.from(text));
    let refused = 0;
    await fc.assert(
      fc.property(fc.oneof(damaged, otherJson, fc.uint8Array({ maxLength: 2000, size: "max" })), (bytes) => {
        let outcome;
        try {
          outcome = readAll(Buffer.concat([bytes, Buffer.from("\n")]));
        } catch (error) {
          refused++;
          expect((error as Error).message).toMatch(
            /^The adapter wrote "[^\n]{0,1300}" to stdout\. Each line/,
          );
          return;
        }
        expect(outcome).toEqual([expect.objectContaining({ id: expect.any(Number) })]);
      }),
      SEEDED,
    );
    expect(refused).toBeGreaterThan(200);
  });

  it.each([
    ["bytes that are not UTF-8", Buffer.from('{"id":1,"error":"\xff"}\n', "latin1")],
    ["neither a result nor an error", Buffer.from('{"id":1}\n')],
    ["both", Buffer.from('{"id":1,"result":{},"error":"x"}\n')],
    ["deep nesting", Buffer.from(`${"[".repeat(200_000)}\n`)],
  ])("refuses %s", (_name, bytes) => {
    expect(() => readAll(bytes)).toThrow("to stdout");
  });

  it("takes a line at the limit, and refuses a longer one before it ends", () => {
    const line = Buffer.from('{"id":1,"result":{}}'.padEnd(MAX_LINE_BYTES));
    expect(readAll(Buffer.concat([line, Buffer.from("\n")]), [5, 70_000])).toHaveLength(1);
    expect(() => readAll(Buffer.concat([line, Buffer.from(" ")]), [5])).toThrow("over the limit of 16 MB");
  });
});
