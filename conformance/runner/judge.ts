import { messageOf } from "../../src/errors.js";
import { explainViolations } from "../baselines/explain-violations.js";
import { fails, findViolations, type Expectation } from "../comparison/expectation.js";
import type { Feature } from "../protocol/capabilities.js";
import type { Observation } from "../protocol/observation.js";
import type { Scenario } from "../protocol/scenario.js";
import { skipReason } from "../targets/skip-reason.js";
import { TargetError } from "../targets/target.js";
import type { Trial } from "./check.js";
import { markGrave } from "./grave-violations.js";
import { playIn } from "./shared-plays.js";
import type { Verdict } from "../report/report.js";

/** A scenario, and what must hold when it is played. */
export interface Claim {
  scenario: Scenario;
  /** What the target must be able to show. */
  observed: readonly Feature[];
  /** A law derives its expectations for one step from what the target did in another. */
  expect(observations: Observation[]): Expectation[] | Promise<Expectation[]>;
}

/** Plays a scenario on the target and compares. Golden cases and properties are all judged here. */
export async function judge(trial: Trial, claim: Claim): Promise<Verdict & { observations?: Observation[] }> {
  const { scenario } = claim;
  const unplayed = { scenario, mismatches: [], notes: [] };
  const reason = skipReason(trial.target, scenario, trial.spec, claim.observed);
  if (reason) return { ...unplayed, status: "skipped", reason };

  let observations: Observation[];
  try {
    observations = await playIn(trial, scenario);
  } catch (error) {
    if (error instanceof TargetError) throw error;
    return { ...unplayed, status: "errored", reason: messageOf(error) };
  }

  const expectations = await claim.expect(observations);
  const unread = expectations.find(
    ({ field, step }) => field === "prompt" && observations[step]?.promptNotFound,
  );
  if (unread) {
    const reason = `the user's text could not be found in the request of step ${unread.step + 1}`;
    return { ...unplayed, status: "errored", reason };
  }

  const violations = findViolations(expectations, observations);
  const weighed = await markGrave(violations, { scenario, observations, spec: trial.spec });
  const found = await explainViolations(weighed, scenario, trial);
  const mismatches = found.filter((mismatch) => fails(mismatch, trial.strict));
  const notes = found.filter((mismatch) => !mismatches.includes(mismatch));
  const status =
    mismatches.length === 0 ? "passed" : mismatches.every(({ known }) => known) ? "known" : "failed";
  return { status, ...(found.length > 0 && { scenario }), mismatches, notes, observations };
}
