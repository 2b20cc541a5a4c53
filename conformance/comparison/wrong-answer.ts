import { tmpdir } from "node:os";
import { exactly, matches, operatorsOf, textsOf, type Matcher } from "../../src/releases/matcher.js";
import { NO_REQUEST } from "../../src/releases/field-value.js";

/** What differs from run to run: dates, times, durations, token counts, ids, ports and temporary folders. */
const VARYING =
  /\d{4}-\d\d|\d:\d\d|\d{5}|\d ?(?:ms|s|m|h|k|%)(?![a-z])|\b(?=[a-f]*\d)[\da-f]{8}|\bago\b|just now|\btokens:|thinkcheck-/i;

/** A longer value is a document, such as a system prompt, which no host repeats to the letter. */
const LONGEST_STEADY = 1000;

const varies = (text: string): boolean => VARYING.test(text) || text.includes(tmpdir());

/** The phrases of a text that hold no number or path, and so are the same in every run. */
function steadyPhrases(text: string): string[] {
  return text
    .split(/\n| [·•|] |[[\]]/)
    .map((phrase) => phrase.trim())
    .filter((phrase) => /\p{L}/u.test(phrase) && !/\d|\w[\\/]\w/.test(phrase) && !varies(phrase));
}

/** How a value stands to what was expected of it: which of the texts it has and lacks, and that it is still wrong. */
function relationTo(expected: Matcher, actual: unknown, phrases: string[]): Matcher {
  const named = (operatorsOf(expected) ?? [])
    .filter(([name]) => name === "contains" || name === "lacks")
    .flatMap(([, parts]) => textsOf(parts));
  const contains = [...new Set([...named.filter((part) => matches(actual, { contains: part })), ...phrases])];
  const lacks = named.filter((part) => !contains.includes(part));
  const relation = {
    ...(Array.isArray(actual) && { count: actual.length }),
    ...(contains.length > 0 && { contains }),
    ...(lacks.length > 0 && { lacks }),
  };
  return named.length > 0 ? relation : { ...relation, not: expected };
}

/**
 * The narrowest matcher that a wrong answer will fit again in the next run. That is the value itself, unless part of
 * it differs from run to run.
 */
export function sameWrongAnswer({
  field,
  expected,
  actual,
}: {
  field: string;
  expected: Matcher;
  actual?: unknown;
}): Matcher {
  if (actual === NO_REQUEST || typeof actual === "number") return actual;
  const texts = textsOf(actual);
  const isDocument =
    /^(?:bodyText|body|requests\.[^.]+(?:\.body)?)$/.test(field) || texts.join("").length > LONGEST_STEADY;
  if (isDocument) return relationTo(expected, actual, []);
  return texts.some(varies) ? relationTo(expected, actual, texts.flatMap(steadyPhrases)) : exactly(actual);
}
