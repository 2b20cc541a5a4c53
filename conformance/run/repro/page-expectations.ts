import { InputError } from "../../../src/errors.js";
import type { ChatMessage } from "../../../src/explain/chat-models.js";
import { exactly } from "../../../src/releases/matcher.js";
import { isWritten, pageTurn } from "../../../src/releases/page-turn.js";
import type { CheckedAnswer } from "../../../src/releases/release-behaviour.js";
import { isUnknown, servedByRules } from "../../../src/releases/served-model.js";
import { requestFor } from "../../../src/resolver/model-call.js";
import { resolveTurn, type Turn } from "../../../src/resolver/turn.js";
import type { Overrides } from "../../../src/spec/settings.js";
import type { Expectation } from "../../comparison/expectation.js";
import { messageExpectations } from "../../suites/properties/model/expectations.js";

type Draft = Omit<Expectation, "step">;

/** A recording may give the menu that the page leaves open, but never a field to expect. */
function turnOnPage({ served, message }: ChatMessage, session: Overrides): Turn {
  if (served.recording) {
    const turn = pageTurn(served, session, message);
    const { prompt, settings } = turn;
    return { ...turn, request: prompt === null ? undefined : requestFor(served.page, settings, prompt) };
  }

  if (isUnknown(servedByRules(served.page))) {
    throw new InputError(
      `--repro has nothing to expect of ${served.page.model.ref}: no rule covers it, and it has no recording. ` +
        "Run thinkcheck record for it first.",
    );
  }
  return resolveTurn(served.page, session, message);
}

/** A `practice` rule only guesses what a recording has measured, so it counts only where a deviation confirms it. */
function draftsFor({ served }: ChatMessage, turn: Turn, answer: CheckedAnswer): Draft[] {
  const isInBody = ({ field }: { field: string }): boolean => field.startsWith("body.");
  const drafts = messageExpectations(served.page, turn).filter(
    (draft) => !served.recording || !isInBody(draft) || isWritten(draft.rule),
  );

  const differences = turn.request ? answer.page.filter(isInBody) : [];
  const confirmed = differences.flatMap(({ rule, deviation, field, page }) =>
    rule && deviation && drafts.every((draft) => draft.field !== field)
      ? { rule, field, expected: exactly(page) }
      : [],
  );
  return [...drafts, ...confirmed];
}

/** What the page says of each turn of a session. `answers` are the release's own turns. */
export function pageExpectations(
  chat: readonly ChatMessage[],
  stored: Overrides,
  answers: readonly CheckedAnswer[],
): Expectation[] {
  let session = stored;

  return chat.flatMap((entry, step) => {
    const turn = turnOnPage(entry, session);
    session = turn.session;
    return draftsFor(entry, turn, answers[step] as CheckedAnswer).map((draft) => ({ ...draft, step }));
  });
}
