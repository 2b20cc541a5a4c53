import type { Spec } from "../../../src/spec/revisions.js";
import type { Observation } from "../../protocol/observation.js";
import type { Scenario } from "../../protocol/scenario.js";
import { play } from "../play.js";
import { referenceTarget } from "./index.js";
import type { Decision, ReferencePlayer } from "./reference-player.js";

/** What the reference did in one step, and why. */
export interface Account extends Decision {
  observation: Observation;
}

/** Plays a scenario on the reference. */
export async function accountFor(scenario: Scenario, spec: Spec): Promise<Account[]> {
  // Decisions are found by step, so a step that is listed twice must be two objects.
  const steps = scenario.steps.map((step) => ({ ...step }));
  let decisions: ReferencePlayer["decisions"];
  const observations = await play(
    referenceTarget(spec, (player) => (decisions = player.decisions)),
    { ...scenario, steps },
  );
  return steps.map((step, index) => ({ ...decisions.get(step)!, observation: observations[index]! }));
}
