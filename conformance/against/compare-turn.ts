import { isDeepStrictEqual } from "node:util";
import type { Turn } from "../../src/resolver/turn.js";
import type { Observation } from "../protocol/observation.js";
import { comparableFields, observationOf } from "./turn-observation.js";

/** One field, as the reference and as another implementation gave it. A value is absent where the field is. */
export interface ComparedField {
  field: string;
  reference?: unknown;
  target?: unknown;
  differs: boolean;
}

/** The model's answer is a mock's, so replies count only where a side called no model. */
function compareReplies({ replies, prompt }: Turn, seen: Observation): ComparedField[] {
  if (prompt !== null && seen.requests.length > 0) return [];
  const hasFacts = replies.every(({ facts }) =>
    facts.every((fact) => seen.replies.some((text) => text.includes(fact))),
  );
  const differs = !hasFacts || (replies.length === 0) !== (seen.replies.length === 0);
  return [{ field: "replies", reference: replies.map(({ text }) => text), target: seen.replies, differs }];
}

export function compareTurn(turn: Turn, seen: Observation): ComparedField[] {
  const reference = comparableFields(observationOf(turn));
  const target = comparableFields(seen);
  const refusal = seen.requests[0]?.refusal;
  return [
    ...compareReplies(turn, seen),
    ...Object.keys({ ...reference, ...target }).map((field) => ({
      field,
      reference: reference[field],
      target: target[field],
      differs: !isDeepStrictEqual(reference[field], target[field]),
    })),
    ...(refusal ? [{ field: "refusal", target: refusal, differs: false }] : []),
  ];
}
