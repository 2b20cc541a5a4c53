import { expect, it } from "vitest";
import { isTooLarge } from "./memory.js";

it.each([
  [1500, [], false],
  [1800, [], true],
  [1800, [1300], false],
  [1800, [1700], true],
  [1600, [1800], false],
  [2200, [0], true],
  [Infinity, [1000], true],
])("a gateway of %d MB beside %j is replaced: %s", (size, others, expected) => {
  const sizes = [size, ...others].map((megabytes) => megabytes * 2 ** 20);
  expect(isTooLarge(sizes[0], sizes, false)).toBe(expected);
});

it.each([
  [3300, false],
  [3500, true],
])("a run's only gateway of %d MB is replaced: %s", (megabytes, expected) => {
  const size = megabytes * 2 ** 20;
  expect(isTooLarge(size, [size], true)).toBe(expected);
});
