import type { Capabilities } from "../protocol/capabilities.js";
import type { StepReport } from "../protocol/observation.js";
import type { ProviderFetch } from "../protocol/provider-fetch.js";
import type { Scenario, Step } from "../protocol/scenario.js";

/** One scenario in progress. */
export interface Player {
  /** Called again while a step is pending only for an answer's `meanwhile`. */
  step(step: Step): Promise<StepReport>;
  end?(): Promise<void>;
}

/** An implementation under test. */
export interface Target {
  /** As the user named it, so that a rerun command works. */
  name: string;
  /** The OpenClaw version, when the target is a release or says that it follows one. */
  release?: string;
  capabilities: Capabilities;
  /** How many scenarios it can play at once. */
  concurrency: number;
  /** How many scenarios it takes for one more worker to repay its start. */
  scenariosPerWorker?: number;
  /** How many scenarios each property generates unless the user says. */
  defaultRuns: number;
  /** Why it cannot play a scenario although its capabilities cover it, such as a missing provider plugin. */
  whyNot?(scenario: Scenario): string | undefined;
  /** Throws a `TargetError` when the target cannot run at all; any other error is that scenario's alone. */
  open(scenario: Scenario, providerFetch: ProviderFetch): Promise<Player>;
  close(): Promise<void>;
}

/** The target could not be installed or started. It is reported once, and the CLI exits 3. */
export class TargetError extends Error {
  override name = "TargetError";
}
