import type { Description } from "../protocol/adapter.js";
import type { Capabilities } from "../protocol/capabilities.js";
import type { Observation, StepReport } from "../protocol/observation.js";
import type { ProviderFetch } from "../protocol/provider-fetch.js";
import type { Scenario, Step } from "../protocol/scenario.js";

export type PlayedStep = StepReport & Pick<Observation, "promptNotFound">;

/** One scenario in progress. */
export interface Player {
  /** Called again while a step is pending only for an answer's `meanwhile`. */
  step(step: Step): Promise<PlayedStep>;
  end?(): Promise<void>;
}

export interface OpenOptions {
  alone?: boolean;
}

/** An implementation under test. */
export interface Target {
  /** As the user named it, so that a rerun command works. */
  name: string;
  /** The OpenClaw version, when the target is a release or says that it follows one. */
  release?: string;
  /** The plugins that were added to it, each as `NAME@VERSION`. */
  plugins?: string[];
  capabilities: Capabilities;
  /** A client library's own models. */
  catalog?: Description["catalog"];
  /** How many scenarios it can play at once. */
  concurrency: number;
  /**
   * Says that about this many independent scenarios are coming, and gives how many to open at once instead.
   * From then on it may play several on one host, in the order that suits it.
   */
  expectMany?(scenarios: number): number;
  /** How many scenarios each property generates unless the user says. */
  defaultRuns: number;
  /** Why it cannot play a scenario although its capabilities cover it, such as a missing provider plugin. */
  whyNot?(scenario: Scenario): string | undefined;
  /**
   * Throws a `TargetError` when the target cannot run at all; any other error is that scenario's alone.
   * With `alone`, the scenario has a host to itself.
   */
  open(scenario: Scenario, providerFetch: ProviderFetch, options?: OpenOptions): Promise<Player>;
  close(): Promise<void>;
}

/** The target could not be installed or started. It is reported once, and the CLI exits 3. */
export class TargetError extends Error {
  override name = "TargetError";
}

/** The target would not run on a scenario's config. */
export class ConfigRefusedError extends Error {}

/** Something went wrong that may be the doing of another scenario, or chance. The scenario is played again, alone. */
export class DisturbedError extends Error {}
