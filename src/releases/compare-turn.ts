import { isDeepStrictEqual } from "node:util";
import type { Turn } from "../resolver/turn.js";
import { statesSameFacts } from "./reply-facts.js";
import { comparableFields, seenTurnOf, type SeenTurn } from "./seen-turn.js";
import type { AnswerBasis } from "./served-model.js";

/** One field, as the reference and as another implementation gave it. A value is absent where the field is. */
export interface ComparedField {
  field: string;
  reference?: unknown;
  target?: unknown;
  differs: boolean;
  /** Why the two could not be compared. */
  notCompared?: string;
}

/** The model's answer is a mock's, so replies count only where a side called no model. */
function compareReplies({ replies, prompt }: Turn, seen: SeenTurn): ComparedField[] {
  if (prompt !== null && seen.requests.length > 0) return [];

  const text = seen.replies.join("\n");
  const bothOrNeitherReply = replies.length > 0 === seen.replies.length > 0;
  const agrees = bothOrNeitherReply && replies.every((reply) => statesSameFacts(text, reply));

  return [
    {
      field: "replies",
      reference: replies.map((reply) => reply.text),
      target: seen.replies,
      differs: !agrees,
    },
  ];
}

export function compareTurn(turn: Turn & { basis?: AnswerBasis }, seen: SeenTurn): ComparedField[] {
  const reference = comparableFields(seenTurnOf(turn));
  const target = comparableFields(seen);
  const isUnknown = turn.basis === "unknown";
  const refusal = seen.requests[0]?.refusal;

  const compare = (field: string): ComparedField => {
    if (field === "prompt" && seen.promptNotFound) {
      const notCompared = "the user's text was not found in the request";
      return { field, reference: reference[field], differs: false, notCompared };
    }

    if (isUnknown && field !== "prompt" && !field.startsWith("session.")) {
      return { field, target: target[field], differs: false, notCompared: "it was not known" };
    }

    const differs = !isDeepStrictEqual(reference[field], target[field]);
    return { field, reference: reference[field], target: target[field], differs };
  };

  return [
    ...(isUnknown ? [] : compareReplies(turn, seen)),
    ...Object.keys({ ...reference, ...target }).map(compare),
    ...(refusal ? [{ field: "refusal", target: refusal, differs: false }] : []),
  ];
}
