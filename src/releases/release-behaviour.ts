import type { Turn } from "../resolver/turn.js";
import { compareTurn } from "./compare-turn.js";
import type { Deviation } from "./deviation.js";
import { fieldMatches, fieldValue, NO_REQUEST } from "./field-value.js";
import { describeMatcher, describeValue } from "./matcher.js";
import type { ReleaseTurn } from "./release-turns.js";
import { seenTurnOf } from "./seen-turn.js";

/** Each value is described in words or as JSON. */
interface Difference {
  field: string;
  reference: string;
  release: string;
}

/** What a release really does in a turn where that is not what the reference does. */
export interface ReleaseBehaviour {
  /** The deviations that cause it. Empty when the difference is left over from an earlier turn. */
  deviations: Pick<Deviation, "id" | "rule" | "reason">[];
  differences: Difference[];
}

/** Whether a resolved turn has a field. It lacks the model's answer and any call after the first. */
function isResolved(field: string, turn: Turn): boolean {
  if (/^replies\b/.test(field)) return turn.prompt === null;

  return /^(?:prompt|session|body|requests(?:$|\.0))/.test(field);
}

/** The fields in which a deviation states another value than the turn has. */
function statedDifferences({ instead }: Deviation, turn: Turn): Difference[] {
  const seen = seenTurnOf(turn);

  return Object.entries(instead.fields ?? {}).flatMap(([field, stated]) => {
    const value = fieldValue(seen, field);
    if (!isResolved(field, turn) || value === NO_REQUEST || fieldMatches(value, stated)) return [];

    return { field, reference: describeValue(value), release: describeMatcher(stated) };
  });
}

function playedDifferences(reference: Turn, played: Turn): Difference[] {
  if (played === reference) return [];

  return compareTurn(reference, seenTurnOf(played))
    .filter(({ differs }) => differs)
    .map((compared) => ({
      field: compared.field,
      reference: describeValue(compared.reference),
      release: describeValue(compared.target),
    }));
}

/** How a release's turn differs from the reference's. Undefined when both come to the same. */
export function releaseBehaviour(
  reference: Turn,
  { turn, misreading, covering }: ReleaseTurn,
): ReleaseBehaviour | undefined {
  const causes = covering.filter(
    (deviation) => deviation === misreading || statedDifferences(deviation, turn).length > 0,
  );

  // A stated value is the release's last word on a field, even where it happens to be the reference's own.
  const replaced = causes.flatMap((cause) => statedDifferences(cause, turn)).map(({ field }) => field);
  const differences = [
    ...playedDifferences(reference, turn).filter(({ field }) => !replaced.includes(field)),
    ...causes.flatMap((cause) => statedDifferences(cause, reference)),
  ];
  if (differences.length === 0) return undefined;

  return {
    deviations: uniqueBy("id", causes).map(({ id, rule, reason }) => ({ id, rule, reason })),
    differences: uniqueBy("field", differences),
  };
}

/** The last item for each value of a key. */
function uniqueBy<Item>(key: keyof Item, items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item[key], item])).values()];
}
