import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { anyOf } from "./any-of.js";

/** None is an argument of any directive, nor a word that stops a run. */
const WORDS = [
  "please",
  "about",
  "this",
  "plan",
  "again",
  "Highway",
  "offer",
  "naïve",
  "日本語",
  "🙂",
  "why?",
];

const LINKS_AND_CODE = ["https://example.com/think/high", "src/t/high.ts", "`a  = b`", "f(x):\n    return 1"];

/** Each looks like a directive and is none. */
const NEAR_MISSES = [
  "/thinker high",
  "/tools/think high",
  "/think/high",
  "and/think high",
  "https://example.com/t high",
  "/thinking-cap low",
  "/tee high",
  "/fastest on",
  "/verbosely on",
  "/reasons on",
  "/traces on",
  "think: high",
];

const word = fc.constantFrom(...WORDS);

/** Words with single spaces. */
export function phrase(minLength = 1): Arbitrary<string> {
  return fc.array(word, { minLength, maxLength: minLength + 2 }).map((words) => words.join(" "));
}

function spaced(token: Arbitrary<string>, minLength: number): Arbitrary<string> {
  const gap = fc.constantFrom(" ", "  ", "\n", "\n\n", "\n\t");
  return fc
    .tuple(word, fc.array(fc.tuple(gap, token), { minLength, maxLength: 3 }))
    .map(([first, rest]) => first + rest.flat().join(""));
}

const token = fc.oneof({ withCrossShrink: true }, word, fc.constantFrom(...LINKS_AND_CODE));

/** It starts with a word and ends without whitespace, so that trimming a message changes nothing. */
export const prose: Arbitrary<string> = spaced(token, 0);

const nearMiss = anyOf(NEAR_MISSES);

export const proseWithNearMisses: Arbitrary<string> = spaced(
  fc.oneof({ withCrossShrink: true }, token, { arbitrary: nearMiss, weight: 2 }),
  1,
);

/** Puts a directive in a message, and says what is left when it and one separator are taken out. */
export type Placement = (directive: string) => { message: string; rest: string };

export function placement(text: Arbitrary<string>): Arbitrary<Placement> {
  const between = (gap: string) => (before: string, directive: string, after: string) => ({
    message: [before, directive, after].join(gap),
    rest: before + gap + after,
  });
  const places = [
    (_before: string, directive: string, rest: string) => ({ message: `${directive} ${rest}`, rest }),
    (rest: string, directive: string) => ({ message: `${rest} ${directive}`, rest }),
    between(" "),
    between("\n"),
  ];
  return fc.tuple(anyOf(places), text, text).map(
    ([place, before, after]) =>
      (directive: string) =>
        place(before, directive, after),
  );
}

/** A text cut at any places, as a stream may cut it. */
export function chunked(text: string, cuts: number[]): string[] {
  const ends = [...new Set([...cuts.map((cut) => 1 + (cut % text.length)), text.length])].sort(
    (a, b) => a - b,
  );
  return ends.map((end, index) => text.slice(ends[index - 1] ?? 0, end));
}
