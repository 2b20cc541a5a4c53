import * as v from "valibot";
import { CapabilitiesSchema } from "./capabilities.js";
import { StepReportSchema } from "./observation.js";
import { SETUP_FIELDS, StepSchema } from "./scenario.js";

export const PROTOCOL_VERSION = 1;

/** The longest line that an adapter may write. A report on a 1 MB message fits many times over. */
export const MAX_LINE_BYTES = 16 * 2 ** 20;

const id = v.pipe(v.number(), v.integer());
const version = v.literal(PROTOCOL_VERSION, `this thinkcheck speaks version ${PROTOCOL_VERSION}`);

const SetupSchema = v.strictObject(SETUP_FIELDS);

/** One line on an adapter's stdin. */
export const AdapterRequestSchema = v.variant("type", [
  /** The first line. `revision` is there when the user named one. */
  v.strictObject({ id, type: v.literal("start"), version, revision: v.optional(v.string()) }),
  /** Forget the last scenario and begin this one. A provider's URL is appended to `endpoint` as it is. */
  v.strictObject({ id, type: v.literal("open"), setup: SetupSchema, endpoint: v.string() }),
  v.strictObject({ id, type: v.literal("step"), step: StepSchema }),
]);

/** For `certify`: a library's own models by `provider/id`, each with the levels that it offers if not all. */
const CatalogSchema = v.record(
  v.pipe(v.string(), v.regex(/^[^/]+\/./, "a model is named provider/id")),
  v.strictObject({ levels: CapabilitiesSchema.entries.levels }),
);

const DescriptionSchema = v.strictObject({
  version,
  capabilities: CapabilitiesSchema,
  catalog: v.optional(CatalogSchema),
  /** The OpenClaw version whose page it follows. It chooses the revision. */
  release: v.optional(v.pipe(v.string(), v.regex(/^\d{4}\.\d+/, "a release looks like 2026.9.6"))),
  /** How many scenarios each property generates unless the user says. */
  defaultRuns: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10_000))),
  /** How long one answer may take. */
  timeoutSeconds: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(600))),
});

/** The `result` that answers each type of request. A misspelt key is refused, since it would read as "nothing". */
export const RESULT_SCHEMAS = {
  start: DescriptionSchema,
  open: v.strictObject({}),
  step: v.strictObject(StepReportSchema.entries),
};

/** One line on an adapter's stdout. It has the `id` of the request that it answers. */
export const AdapterResponseSchema = v.union([
  v.strictObject({ id, result: v.union(Object.values(RESULT_SCHEMAS)) }),
  v.strictObject({ id, error: v.string() }),
]);

export type AdapterRequest = v.InferOutput<typeof AdapterRequestSchema>;
export type Description = v.InferOutput<typeof DescriptionSchema>;

/** A scenario without its steps. */
export type Setup = v.InferOutput<typeof SetupSchema>;
