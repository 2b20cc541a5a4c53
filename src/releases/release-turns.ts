import { withoutUndefined } from "../json.js";
import type { Context } from "../resolver/context.js";
import { resolveTurn, type Turn } from "../resolver/turn.js";
import { sameJson } from "../same-json.js";
import type { Overrides } from "../spec/settings.js";
import { compareTurn } from "./compare-turn.js";
import { messageActedOn, touches, type Deviation } from "./deviation.js";
import { seenTurnOf } from "./seen-turn.js";
import { turnFacts } from "./turn-facts.js";

/** One turn as a release plays it, going by its known deviations. */
export interface ReleaseTurn {
  /** What the rules give for the message as the release reads it, in the release's own session. */
  turn: Turn;
  /** The deviation by which the release reads the message as another, if that changes the result. */
  misreading?: Deviation;
  /** The deviations that cover the turn. The fields that they state replace those of `turn`. */
  covering: Deviation[];
}

function coveringOf(context: Context, turn: Turn, deviations: readonly Deviation[]): Deviation[] {
  const facts = turnFacts(context, turn);

  return deviations.filter((deviation) => touches(deviation, facts));
}

function playTurn(
  context: Context,
  session: Overrides,
  asSent: Turn,
  deviations: readonly Deviation[],
): ReleaseTurn {
  const { message } = asSent;
  const covering = coveringOf(context, asSent, deviations);

  const rereading = covering.find(({ instead }) => instead.asIfSent !== undefined);
  if (!rereading) return { turn: asSent, covering };

  const turn = resolveTurn(context, session, messageActedOn(rereading, message, context.spec) ?? message);
  const changesResult = compareTurn(asSent, seenTurnOf(turn)).some(({ differs }) => differs);

  return {
    turn,
    misreading: changesResult ? rereading : undefined,
    covering: [...new Set([rereading, ...coveringOf(context, turn, deviations)])],
  };
}

/** The overrides that the release is left with. */
function sessionAfter({ turn, covering }: ReleaseTurn): Overrides {
  const session: Record<string, unknown> = { ...turn.session };

  for (const [field, stated] of covering.flatMap(({ instead }) => Object.entries(instead.fields ?? {}))) {
    const [root, key] = field.split(".");
    // An override is a word or a switch, so an object is a matcher such as `{ absent: true }`.
    if (root === "session" && key) session[key] = typeof stated === "object" ? undefined : stated;
  }

  return withoutUndefined(session);
}

/**
 * Follows a release through the session that the reference played as `turns`. What the release stores in one turn,
 * rightly or not, holds in the next.
 */
export function releaseTurns(
  context: Context,
  stored: Overrides,
  turns: readonly Turn[],
  deviations: readonly Deviation[],
): ReleaseTurn[] {
  let session = stored;
  let referenceSession = stored;

  return turns.map((reference) => {
    const asSent = sameJson(session, referenceSession)
      ? reference
      : resolveTurn(context, session, reference.message);
    const played = playTurn(context, session, asSent, deviations);

    session = sessionAfter(played);
    referenceSession = reference.session;
    return played;
  });
}
