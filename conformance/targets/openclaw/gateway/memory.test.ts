import { expect, it, vi } from "vitest";
import { gatewaysThatFit, isTooLarge } from "./memory.js";

it.each([
  [2100, [], false],
  [2400, [], true],
  [2400, [1900], false],
  [2400, [2300], true],
  [2200, [2500], false],
  [2700, [0], true],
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

it.each([
  [1024, 1],
  [4096, 1],
  [6144, 2],
])("a container of %d MB has room for %d", (megabytes, gateways) => {
  vi.spyOn(process, "constrainedMemory").mockReturnValueOnce(megabytes * 2 ** 20);
  expect(gatewaysThatFit()).toBe(gateways);
});
