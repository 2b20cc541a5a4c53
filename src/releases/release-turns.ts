import { isThinkingPath } from "../providers/sent-fields.js";
import { refusalOf } from "../refusals/refusals.js";
import type { Context } from "../resolver/context.js";
import { resolveTurn, type Turn } from "../resolver/turn.js";
import type { RuleId } from "../spec/rules.js";
import type { Overrides } from "../spec/settings.js";
import { withDeviation } from "./apply-deviation.js";
import { messageActedOn, touches, type Deviation } from "./deviation.js";
import { reasonsFor } from "./reasons.js";
import { isUnset, recordedRequest, sentAt } from "./recorded-request.js";
import type { AnswerBasis, ServedModel } from "./served-model.js";
import { turnFacts } from "./turn-facts.js";

/** One turn as a release plays it. With a prompt and no request, the model is called but the request is not known. */
export interface Answer extends Turn {
  /** Absent when the page's answer is asked for. */
  basis?: AnswerBasis;
  /** Why the vendor would answer 400. */
  refusal?: string;
  /** The deviations that cover the turn. */
  covering: Deviation[];
  /** The one by which the release reads the message as another. */
  misreading?: Deviation;
}

function coveringOf(context: Context, turn: Turn, deviations: readonly Deviation[]): Deviation[] {
  const facts = turnFacts(context, turn);
  // These rules hold for every such turn, so they decide nothing and are not among a turn's own.
  const general: (RuleId | undefined)[] = [
    facts.level === "off" && turn.request ? "think.off" : undefined,
    facts.form === "plain" ? "directive.plain-text" : undefined,
  ];

  return deviations.filter((deviation) => general.some((rule) => touches(deviation, facts, rule)));
}

/** What the rules give for the message as the release reads it. */
function readTurn({ context, deviations }: ServedModel, session: Overrides, message: string): Answer {
  const asSent = resolveTurn(context, session, message);
  const covering = coveringOf(context, asSent, deviations);

  const misreading = covering.find(({ instead }) => instead.asIfSent !== undefined);
  if (!misreading) return { ...asSent, covering };

  const turn = resolveTurn(context, session, messageActedOn(misreading, message, context.spec) ?? message);
  return { ...turn, message, misreading, covering: [misreading, ...coveringOf(context, turn, deviations)] };
}

/** The turn with the request that was recorded for its settings, if the model has a recording. */
export function withRecording({ recording, context }: ServedModel, turn: Turn): Turn {
  const { request, prompt, settings } = turn;
  if (!recording || !request || prompt === null) return turn;

  const sent = sentAt(recording, settings.thinking);
  const call = { modelId: context.model.id, prompt, settings };
  return { ...turn, request: sent && recordedRequest(recording, sent, call, request) };
}

/** Whatever depends on the model's menu or route would be made up. */
function withoutGuesses(turn: Turn): Turn {
  const isAboutLevel =
    turn.form === "status" || turn.directives.some(({ setting }) => setting === "thinking");

  return { ...turn, request: undefined, replies: isAboutLevel ? [] : turn.replies };
}

function refusalIn({ recording }: ServedModel, { request, settings }: Turn): string | undefined {
  return request && (recording ? sentAt(recording, settings.thinking)?.refusal : refusalOf(request));
}

/** What one message does: the rules in force, then the release's deviations, then its recording. */
export function answerTurn(served: ServedModel, session: Overrides, message: string): Answer {
  const read = readTurn(served, session, message);
  const hasOwnFields = served.recording !== undefined || served.context.spec.isAsReleased === true;
  const isOpenToDeviations = (field: string): boolean =>
    !hasOwnFields || !isThinkingPath(field.replace(/^body\./, ""));

  let turn = served.basis === "unknown" ? withoutGuesses(read) : withRecording(served, read);
  for (const deviation of read.covering) turn = withDeviation(turn, deviation, isOpenToDeviations);

  const isRequestUnknown = turn.prompt !== null && !turn.request;
  return {
    ...read,
    ...turn,
    why: reasonsFor(turn, read, served.basis === "unknown"),
    basis: isRequestUnknown ? "unknown" : served.basis,
    refusal: refusalIn(served, turn),
  };
}

/** A list of levels asks for each answer several times. */
const plainAnswers = new WeakMap<ServedModel, Map<string, Answer>>();

/**
 * What a plain message sends in a session with these overrides. With none, the config's defaults decide.
 *
 * @example
 * answerAt(served, { thinkingLevel: "max" }).request?.thinking;
 */
export function answerAt(served: ServedModel, stored: Overrides = {}): Answer {
  return plainAnswers
    .getOrInsertComputed(served, () => new Map())
    .getOrInsertComputed(JSON.stringify(stored), () => answerTurn(served, stored, "hello"));
}

/** The thinking level in effect. Null when it is the default of a model that is not known. */
export function levelOf({ basis, settings: { thinking } }: Answer): string | null {
  return basis === "unknown" && isUnset(thinking) ? null : thinking.value;
}
