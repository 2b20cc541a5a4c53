import type { Spec } from "../../src/spec/revisions.js";
import type { RuleId } from "../../src/spec/rules.js";
import type { Deviation } from "../../src/releases/deviation.js";
import type { Observation } from "../protocol/observation.js";
import type { Scenario } from "../protocol/scenario.js";
import type { Target } from "../targets/target.js";
import type { CaseResult, Suite } from "../report/report.js";

/** What a run holds a target to. */
export interface Trial {
  target: Target;
  spec: Spec;
  deviations: readonly Deviation[];
  /** Whether `practice` rules can fail. */
  strict: boolean;
  /** Set by a run whose checks share plays. */
  play?(scenario: Scenario): Promise<Observation[]>;
}

/** One line of a report: a golden case or a property. */
export interface Check {
  id: string;
  suite: Suite;
  rules: RuleId[];
  /** Checks run in the order of this key, so that a target changes its config as seldom as it can. */
  setupKey: string;
  run(trial: Trial): Promise<Omit<CaseResult, "id" | "suite" | "rules">>;
}
