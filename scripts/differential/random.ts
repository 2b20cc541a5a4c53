import * as fc from "fast-check";

/** One of the values. Repeat a value to make it likelier. */
export const oneOf = fc.constantFrom;

/** A value in about one of `times` draws, and otherwise undefined. */
export function oneIn<Value>(times: number, values: fc.Arbitrary<Value>): fc.Arbitrary<Value | undefined> {
  return fc.oneof({ weight: 1, arbitrary: values }, { weight: times - 1, arbitrary: fc.constant(undefined) });
}

/** Evenly spread values as plain JSON, so without undefined keys. */
export async function draw<Value>(
  values: fc.Arbitrary<Value>,
  seed: number,
  count: number,
): Promise<Value[]> {
  return JSON.parse(JSON.stringify(await fc.sample(fc.noBias(values), { seed, numRuns: count }))) as Value[];
}
