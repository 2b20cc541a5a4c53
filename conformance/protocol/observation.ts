import * as v from "valibot";
import type { JsonObject } from "../../src/json.js";
import { OverridesSchema } from "./scenario.js";

const PickerSchema = v.object({
  thinkingLevels: v.array(v.object({ id: v.string(), label: v.string() })),
  thinkingOptions: v.array(v.string()),
  thinkingDefault: v.optional(v.string()),
});

/** What a target says about one step. Requests are not here: they are captured, never self-reported. */
export const StepReportSchema = v.object({
  /** Each message delivered to the sender, in order: acknowledgements, tool summaries, reasoning, the answer. */
  replies: v.optional(v.array(v.string())),
  /** Reasoning shown as a live preview, which is not a message. */
  previews: v.optional(v.array(v.string())),
  /** The acting sender's stored overrides after the step. */
  session: v.optional(OverridesSchema),
  /** The user's text as it reached the model. Left out, it is read from the first captured request. */
  prompt: v.nullish(v.string()),
  /** After a `pick` step. */
  picker: v.optional(PickerSchema),
  /** Whether a `pick` or `invoke` step was refused. The reason goes in `replies`. */
  rejected: v.optional(v.boolean()),
});

export interface CapturedRequest {
  url: string;
  /** The wire format whose handler answered. */
  format: string;
  body: JsonObject;
  /** The earlier reasoning that the request hands back whole and signed, or refers to where the vendor keeps it. */
  replayed?: string[];
  /** Why the vendor would answer 400, as the mock then did. */
  refusal?: string;
}

export type Picker = v.InferOutput<typeof PickerSchema>;
export type StepReport = v.InferOutput<typeof StepReportSchema>;

/** One step as the harness saw it. */
export interface Observation extends StepReport {
  replies: string[];
  previews: string[];
  session: NonNullable<StepReport["session"]>;
  /** Null when the model was not called. */
  prompt: string | null;
  /** Set when the model was called, but the user's text could not be told from what the target put around it. */
  promptNotFound?: true;
  requests: CapturedRequest[];
}
