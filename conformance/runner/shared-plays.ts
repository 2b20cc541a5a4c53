import type { Observation } from "../protocol/observation.js";
import type { Scenario } from "../protocol/scenario.js";
import { play } from "../targets/play.js";
import type { Target } from "../targets/target.js";
import type { Trial } from "./check.js";

function keyOf(scenario: Scenario): string {
  const parts = Object.entries(scenario).filter(([, part]) => part !== undefined);

  return JSON.stringify(parts.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Checks that wait for the same scenario at the same time judge one play of it. Nothing is kept after it. */
export class SharedPlays {
  readonly #pending = new Map<string, Promise<Observation[]>>();

  has(scenario: Scenario): boolean {
    return this.#pending.has(keyOf(scenario));
  }

  play(target: Target, scenario: Scenario): Promise<Observation[]> {
    return this.#pending.getOrInsertComputed(keyOf(scenario), (key) =>
      play(target, scenario).finally(() => this.#pending.delete(key)),
    );
  }
}

/** Plays a scenario for a check. */
export function playIn(trial: Trial, scenario: Scenario): Promise<Observation[]> {
  return trial.play ? trial.play(scenario) : play(trial.target, scenario);
}
