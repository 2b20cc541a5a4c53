import { distance } from "fastest-levenshtein";

const sortedLetters = (word: string): string => word.split("").sort().join("");

/** The candidate that a word is most likely a slip for, if one is close enough. */
export function closestTo(word: string, candidates: Iterable<string>, mostEdits = 2): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.min(mostEdits, Math.ceil(typed.length / 4)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= least) continue;
    const other = candidate.toLowerCase();
    let edits = distance(typed, other);
    // Two swapped letters are one slip.
    if (edits === 2 && sortedLetters(typed) === sortedLetters(other)) edits = 1;
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? "" : ` Did you mean ${suggestion}?`;
}
