import fc, { type Arbitrary } from "fast-check";

/** Evenly, where `constantFrom` favours the ends of a list. It still shrinks to the first. */
export function anyOf<Item>(items: readonly Item[]): Arbitrary<Item> {
  return fc.noBias(fc.constantFrom(...items));
}
