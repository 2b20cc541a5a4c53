import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { specFor } from "../spec/revisions.js";
import { parseMessage } from "./parse.js";

const newest = specFor();
const read = (message, spec = newest) => {
  const { directives, text } = parseMessage(message, spec);
  return [
    directives.map(({ setting, meaning, argument }) => `${setting}=${meaning?.value ?? argument ?? ""}`),
    text,
  ];
};

describe("parseMessage", () => {
  it.each([
    ["/think : high", ["thinking=high"], ""],
    ["/think extra high hello", ["thinking=xhigh"], "hello"],
    ["/think extra highlights please", ["thinking="], "extra highlights please"],
    ["/think high-level design", ["thinking="], "high-level design"],
    ["/think /verbose on", ["thinking=", "verbose=on"], ""],
    ["hello /think big", ["thinking=big"], "hello"],
    ["/think constructor", ["thinking=constructor"], ""],
    ["a\r\n  /fast on\r\nb", ["fast=on"], "a\r\nb"],
    ["/thinker high", [], "/thinker high"],
  ])("reads %j", (message, directives, text) => {
    expect(read(message)).toEqual([directives, text]);
  });

  it("reads ultra as a level only where the revision has it", () => {
    expect(read("/t ultra")[0]).toEqual(["thinking=ultra"]);
    expect(read("/t ultra", specFor({ revision: "2026.7" }))[0]).toEqual(["thinking=high"]);
  });

  it("loses no character but those of its directives, on any input", async () => {
    const piece = fc.oneof(
      fc.constantFrom(
        "/think",
        "/t",
        "/v",
        "/fast",
        "/reason",
        "/trace",
        ":",
        " ",
        "\n",
        "\r\n",
        "high",
        "on",
        "extra",
      ),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const visible = (text) => text.replace(/\s/g, "").length;
    await fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 14 }),
        fc.constantFrom("2026.7", "2026.9"),
        (pieces, revision) => {
          const message = pieces.join("");
          const { directives, text } = parseMessage(message, specFor({ revision }));
          expect(visible(text + directives.map((directive) => directive.text).join(""))).toBe(
            visible(message),
          );
        },
      ),
      { seed: 1, numRuns: 3000 },
    );
  });
});
