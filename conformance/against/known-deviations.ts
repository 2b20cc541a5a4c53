import { readFileSync } from "node:fs";
import type { Context } from "../../src/resolver/context.js";
import { resolveTurn, type Turn } from "../../src/resolver/turn.js";
import type { Spec } from "../../src/spec/revisions.js";
import type { Overrides } from "../../src/spec/settings.js";
import { messageActedOn, touches, type Deviation } from "../baselines/deviation.js";
import { turnFacts } from "../protocol/turn-facts.js";
import { fieldMatches, fieldValue, NO_REQUEST } from "../comparison/fields.js";
import { describeMatcher, describeValue } from "../comparison/matcher.js";
import { packagePath } from "../files/package-root.js";
import { compareTurn } from "./compare-turn.js";
import { observationOf } from "./turn-observation.js";

/** What a release really does in a turn where that is not what the reference does. */
export interface ReleaseBehaviour {
  /** The deviations that the turn touches. Empty when the difference is left over from an earlier turn. */
  deviations: Pick<Deviation, "id" | "rule" | "reason">[];
  /** Each value is described in words or as JSON. */
  differences: { field: string; reference: string; release: string }[];
}

type Difference = ReleaseBehaviour["differences"][number];

/** The bundled baseline of a revision's release, as the build checked and saved it. */
export function bundledDeviations({ ownRelease }: Spec): Deviation[] {
  return JSON.parse(
    readFileSync(packagePath("dist", "deviations", `${ownRelease}.json`), "utf8"),
  ) as Deviation[];
}

/** The fields that a resolved turn has. The model's answer and later calls are not among them. */
function isResolved(field: string, turn: Turn): boolean {
  return /^replies\b/.test(field)
    ? turn.prompt === null
    : /^(?:prompt|session|body|requests(?:$|\.0))/.test(field);
}

function statedDifferences({ instead: { fields = {} } }: Deviation, turn: Turn): Difference[] {
  const observation = observationOf(turn);
  return Object.entries(fields).flatMap(([field, matcher]) => {
    const value = fieldValue(observation, field);
    if (!isResolved(field, turn) || value === NO_REQUEST || fieldMatches(value, matcher)) return [];
    return { field, reference: describeValue(value), release: describeMatcher(matcher) };
  });
}

function playedDifferences(turn: Turn, played: Turn): Difference[] {
  return compareTurn(turn, observationOf(played))
    .filter(({ differs }) => differs)
    .map(({ field, reference, target }) => ({
      field,
      reference: describeValue(reference),
      release: describeValue(target),
    }));
}

/** The overrides that are left when a deviation states some of them. */
function statedSession(session: Overrides, { instead: { fields = {} } }: Deviation): Overrides {
  const stated = Object.entries(fields)
    .filter(([field]) => field.startsWith("session."))
    .map(([field, matcher]) => [
      field.slice("session.".length),
      typeof matcher === "object" ? undefined : matcher,
    ]);
  const entries = Object.entries({ ...session, ...Object.fromEntries(stated) });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Follows the release through a session, beside the reference. A turn where both come to the same gives undefined. */
export function releaseBehaviour(
  context: Context,
  stored: Overrides,
  turns: readonly Turn[],
  deviations: readonly Deviation[],
): (ReleaseBehaviour | undefined)[] {
  let session = stored;
  return turns.map((turn) => {
    const touchedBy = (played: Turn): Deviation[] => {
      const facts = turnFacts(context, played);
      return deviations.filter((deviation) => touches(deviation, facts));
    };
    const asSent = resolveTurn(context, session, turn.message);
    const rereading = touchedBy(asSent).find(({ instead }) => instead.asIfSent !== undefined);
    const played = rereading
      ? resolveTurn(context, session, messageActedOn(rereading, turn.message, context.spec)!)
      : asSent;
    const stating = [...new Set([...(rereading ? [rereading] : []), ...touchedBy(played)])];
    session = stating.reduce(statedSession, played.session);

    const differences = new Map(playedDifferences(turn, played).map((item) => [item.field, item]));
    const causes = new Set(rereading && playedDifferences(asSent, played).length > 0 ? [rereading] : []);
    for (const deviation of stating) {
      for (const { field } of statedDifferences(deviation, played)) {
        differences.delete(field);
        causes.add(deviation);
      }
      if (causes.has(deviation))
        for (const item of statedDifferences(deviation, turn)) differences.set(item.field, item);
    }
    if (differences.size === 0) return undefined;
    return {
      deviations: [...causes].map(({ id, rule, reason }) => ({ id, rule, reason })),
      differences: [...differences.values()],
    };
  });
}
