import type { Spec } from "../../src/spec/revisions.js";
import { fails, type Mismatch, type Violation } from "../comparison/expectation.js";
import { fieldMatches, fieldValue } from "../../src/releases/field-value.js";
import { exactly, type Matcher } from "../../src/releases/matcher.js";
import type { Observation } from "../protocol/observation.js";
import { kindOf, type Scenario, type Step } from "../protocol/scenario.js";
import { accountFor } from "../targets/reference/account.js";
import { messageActedOn, touches, type Deviation } from "../../src/releases/deviation.js";

function withMessage(given: Step, message: string): Step {
  const { kind, step } = kindOf(given);

  switch (kind) {
    case "heartbeat":
      return { ...step, heartbeat: message };
    case "spawn":
      return { ...step, message };
    case "cron":
    case "hook":
      return step;
    case "send":
    case "invoke":
    case "pick":
    case "model":
    case "config":
    case "waitSeconds":
      return { ...step, send: message };
  }
}

/** Implementations word their own messages differently. The model's answer, which comes last, is the same in all. */
function repliesLike({ replies, requests }: Observation): Matcher {
  const answer = requests.length > 0 ? replies.at(-1) : undefined;
  return { count: replies.length, ...(answer && { contains: answer }) };
}

/** What the deviation says that the target gives for a mismatch's field. Undefined when it does not say. */
async function predict(
  deviation: Deviation,
  { field, step, turn }: Mismatch,
  scenario: Scenario,
  spec: Spec,
): Promise<Matcher> {
  const { fields = {} } = deviation.instead;
  if (Object.hasOwn(fields, field)) return fields[field];
  const message = messageActedOn(deviation, turn.message, spec);
  if (message === undefined) return undefined;

  const steps = [...scenario.steps.slice(0, step), withMessage(scenario.steps[step]!, message)];
  const { observation } = (await accountFor({ ...scenario, steps }, spec)).at(-1)!;
  const value = fieldValue(observation, field);
  if (field === "replies") return repliesLike(observation);
  return field === "prompt" && typeof value === "string" ? { words: value } : exactly(value);
}

/** Whether a deviation covers a mismatch's turn and predicts its wrong value. */
export async function explains(
  deviation: Deviation,
  mismatch: Mismatch,
  scenario: Scenario,
  spec: Spec,
): Promise<boolean> {
  if (!touches(deviation, mismatch.turn, mismatch.rule)) return false;
  const predicted = await predict(deviation, mismatch, scenario, spec);
  return predicted !== undefined && fieldMatches(mismatch.actual, predicted);
}

export interface Knowledge {
  spec: Spec;
  deviations: readonly Deviation[];
  strict?: boolean;
  /** While a baseline is being updated: gives the entry for a mismatch that would otherwise fail. */
  learn?: (mismatch: Mismatch) => Deviation;
}

async function deviationBehind(
  mismatch: Mismatch,
  scenario: Scenario,
  { spec, deviations, strict, learn }: Knowledge,
): Promise<Deviation | undefined> {
  for (const deviation of deviations) {
    if (await explains(deviation, mismatch, scenario, spec)) return deviation;
  }
  return fails(mismatch, strict) ? learn?.(mismatch) : undefined;
}

/** Gives each violation the facts of its turn, and the known deviation that predicts it, if one does. */
export async function explainViolations(
  violations: readonly Violation[],
  scenario: Scenario,
  knowledge: Knowledge,
): Promise<Mismatch[]> {
  if (violations.length === 0) return [];
  const accounts = await accountFor(scenario, knowledge.spec);
  const mismatches = violations.map((violation): Mismatch => ({
    ...violation,
    turn: accounts[violation.step]!.facts,
  }));
  for (const mismatch of mismatches) {
    const deviation = await deviationBehind(mismatch, scenario, knowledge);
    if (deviation) mismatch.known = { id: deviation.id, reason: deviation.reason };
  }
  return mismatches.map(({ turn: { given: _given, ...turn }, ...mismatch }) => ({ ...mismatch, turn }));
}
