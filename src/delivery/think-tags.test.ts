import * as fc from "fast-check";
import { expect, it } from "vitest";
import { splitThinkTags } from "./think-tags.js";

it.each([
  ["<think>a</think>b", "b", "a"],
  ["b <think>a", "b", "a"],
  ["<think>b", "b", ""],
  ["a </think> b", "b", "a"],
  ["<think>a</think><think>more", "", "amore"],
  ["<think>a</think>b</think>c", "bc", "a"],
])("splits %j", (text, visible, reasoning) => {
  expect(splitThinkTags(text)).toEqual({ visible, reasoning });
});

it("gives every character to one side and leaves no tag", async () => {
  const piece = fc.oneof(
    fc.constantFrom("<think>", "</think>", "<THINK>"),
    fc.stringMatching(/^[a-z]{1,3}$/),
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { visible, reasoning } = splitThinkTags(pieces.join(""));
      expect((visible + reasoning).length).toBe(
        pieces.filter((text) => !text.startsWith("<")).join("").length,
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});
