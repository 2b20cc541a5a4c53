import { withoutUndefined } from "../json.js";
import { offerRule } from "../resolver/policy.js";
import { resolveTurn, type Turn } from "../resolver/turn.js";
import { sameJson } from "../same-json.js";
import { isThinkingLevel } from "../spec/levels.js";
import type { RuleId } from "../spec/rules.js";
import type { Overrides } from "../spec/settings.js";
import { unmetFields } from "./apply-deviation.js";
import { compareTurn } from "./compare-turn.js";
import type { Deviation } from "./deviation.js";
import { fieldValue } from "./field-value.js";
import { describeValue } from "../describe-value.js";
import { isWritten, pageTurn } from "./page-turn.js";
import { answerAt, answerTurn, type Answer } from "./release-turns.js";
import { seenTurnOf } from "./seen-turn.js";
import type { ServedModel } from "./served-model.js";

/** One field in which the page says otherwise than the release does. A value is absent where the field is. */
export interface PageDifference {
  /** Such as `body.reasoning_effort`, `session.thinkingLevel`, `prompt` or `replies`. */
  field: string;
  page?: unknown;
  release?: unknown;
  /** The rule that the release breaks. Absent when the difference is left over from an earlier turn. */
  rule?: RuleId;
  /** The known deviation behind it. */
  deviation?: string;
  reason?: string;
}

/** A release's turn, set beside the page's. */
export interface CheckedAnswer extends Answer {
  page: PageDifference[];
}

function blamed({ id, rule, reason }: Deviation): Partial<PageDifference> {
  return { rule, deviation: id, reason };
}

/** The rule by which the page decides a field: that of the level where the two disagree on it, else the field's own. */
function pageRule({ page }: ServedModel, expected: Turn, answer: Turn, field: string): RuleId | undefined {
  const { value, winner } = expected.settings.thinking;
  const typed = expected.directives.find(({ setting }) => setting === "thinking")?.meaning?.value;

  if (value !== answer.settings.thinking.value || !field.startsWith("body.")) {
    const level = typed ?? winner.value;
    const isDefault = typed === undefined && winner === expected.settings.thinking.layers.at(-1);
    return isDefault || !isThinkingLevel(level) ? winner.rule : offerRule(page.policy, level);
  }

  const decided = [...(expected.request?.thinking ?? []), ...(expected.request?.fast ?? [])];
  return (decided.find(({ path }) => field === `body.${path}`) ?? decided.find(({ rule }) => isWritten(rule)))
    ?.rule;
}

/** The covering deviations whose stated fields the release's turn has. */
function borneOut(answer: Answer): Deviation[] {
  return answer.covering.filter((deviation) => unmetFields(deviation, answer).length === 0);
}

/** A deviation can show in a field that the page gives no exact value for, as when `off` sends an effort. */
function statedDifferences(served: ServedModel, session: Overrides, answer: Answer): PageDifference[] {
  const deviations = answer.request ? borneOut(answer).filter(({ instead }) => instead.fields) : [];
  if (deviations.length === 0) return [];

  const byRules = resolveTurn(served.context, session, answer.message);
  return deviations.flatMap((deviation) =>
    unmetFields(deviation, byRules).map(([field]) => ({
      field,
      page: fieldValue(seenTurnOf(byRules), field),
      release: fieldValue(seenTurnOf(answer), field),
      ...blamed(deviation),
    })),
  );
}

function playedDifferences(
  served: ServedModel,
  expected: Turn,
  answer: Answer,
  isLeftOver: boolean,
): PageDifference[] {
  const stating = borneOut(answer).filter((deviation) => unmetFields(deviation, expected).length > 0);
  const causeOf = (field: string): Partial<PageDifference> => {
    const deviation =
      stating.find(({ instead }) => Object.hasOwn(instead.fields ?? {}, field)) ??
      answer.misreading ??
      stating[0];

    if (deviation) return blamed(deviation);
    return isLeftOver ? {} : { rule: pageRule(served, expected, answer, field) };
  };
  const isKnown = (field: string): boolean => answer.basis !== "unknown" || /^(?:prompt|session)/.test(field);

  return compareTurn(expected, seenTurnOf(answer))
    .filter(({ field, differs }) => differs && isKnown(field))
    .map(({ field, reference, target }) => ({ field, page: reference, release: target, ...causeOf(field) }));
}

/** The last item for each value of a key. */
function uniqueBy<Item>(key: keyof Item, items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item[key], item])).values()];
}

/** Sets an answer beside the page's. Each starts from its own session, and the page's next one is given too. */
function besidePage(
  served: ServedModel,
  answer: Answer,
  session: Overrides,
  pageSession: Overrides,
): { checked: CheckedAnswer; pageSession: Overrides } {
  if (!served.basis) return { checked: { ...answer, page: [] }, pageSession: answer.session };

  const expected = pageTurn(served, pageSession, answer.message);
  const differences = [
    ...statedDifferences(served, session, answer),
    ...playedDifferences(served, expected, answer, !sameJson(session, pageSession)),
  ];
  const page = uniqueBy("field", differences).map(withoutUndefined);

  return { checked: { ...answer, page }, pageSession: expected.session };
}

/** Plays messages as the turns of one session. What the release stores in one turn, rightly or not, holds in the next. */
export function checkedTurns(
  messages: readonly { message: string; served: ServedModel }[],
  stored: Overrides,
): CheckedAnswer[] {
  let session = stored;
  let pageSession = stored;

  return messages.map(({ message, served }) => {
    const next = besidePage(served, answerTurn(served, session, message), session, pageSession);

    session = next.checked.session;
    pageSession = next.pageSession;
    return next.checked;
  });
}

/** `answerAt`, with where the page says otherwise. */
export function checkedAt(served: ServedModel, stored: Overrides = {}): CheckedAnswer {
  return besidePage(served, answerAt(served, stored), stored, stored).checked;
}

/** A turn's differences from the page, by deviation and in words. */
export interface ReleaseBehaviour {
  /** Empty when the difference is left over from an earlier turn, or only a recording shows it. */
  deviations: Pick<Deviation, "id" | "rule" | "reason">[];
  differences: { field: string; reference: string; release: string }[];
}

/** Undefined when the release and the page come to the same. */
export function releaseBehaviour({ page, covering }: CheckedAnswer): ReleaseBehaviour | undefined {
  if (page.length === 0) return undefined;

  const causes = covering.filter(({ id }) => page.some(({ deviation }) => deviation === id));
  return {
    deviations: uniqueBy("id", causes).map(({ id, rule, reason }) => ({ id, rule, reason })),
    differences: page.map(({ field, page: reference, release }) => ({
      field,
      reference: describeValue(reference),
      release: describeValue(release),
    })),
  };
}
