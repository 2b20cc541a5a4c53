import type { Description, Setup } from "../../protocol/adapter.js";
import type { StepReport } from "../../protocol/observation.js";
import type { Step } from "../../protocol/scenario.js";

/** Plays the steps of one scenario, and keeps its sessions between them. */
export type PlayStep = (step: Step) => StepReport | void | Promise<StepReport | void>;

/** The default export of a `module:` target. */
export interface Adapter extends Omit<Description, "version"> {
  /**
   * Begins a scenario. Call providers at their real URLs, with any HTTP client: the mocks answer.
   * `revision` is the one that the user named with `--spec`, if any.
   */
  open(setup: Setup, options: { revision?: string }): PlayStep | Promise<PlayStep>;
}

/** Gives an adapter its types. It changes nothing. */
export function defineAdapter(adapter: Adapter): Adapter {
  return adapter;
}
