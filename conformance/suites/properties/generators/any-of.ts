import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";

/** A property needs a kind of model or value that the target has none of. */
export class NothingToGenerate extends Error {}

/** Evenly, where `constantFrom` favours the ends of a list. It still shrinks to the first. */
export function anyOf<Item>(items: readonly Item[]): Arbitrary<Item> {
  if (items.length === 0) throw new NothingToGenerate();
  return fc.noBias(fc.constantFrom(...items));
}
