import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { BaselineSchema, DeviationSchema, WaiverSchema } from "../conformance/baselines/baseline-schema.js";
import { ContractFileSchema } from "../conformance/certify/requests/vendor-contract.js";
import { AdapterRequestSchema, AdapterResponseSchema } from "../conformance/protocol/adapter.js";
import { ScenarioSchema } from "../conformance/protocol/scenario.js";
import { ReportSchema } from "../conformance/report/report-schema.js";
import { FixtureFileSchema, FixtureSchema } from "../conformance/suites/golden/fixture.js";

interface Source {
  description: string;
  schema: v.GenericSchema;
  definitions?: Record<string, v.GenericSchema>;
}

const SOURCES: Record<string, Source> = {
  report: { description: "What `--reporter json` writes.", schema: ReportSchema },
  baseline: {
    description: "A file of known deviations, waivers and recorded payloads.",
    schema: v.strictObject({
      ...BaselineSchema.entries,
      deviations: v.optional(v.array(v.union([DeviationSchema, WaiverSchema]))),
    }),
  },
  fixture: {
    description:
      "A file of golden cases. Each must match the definition `case` once `defaults` and `each` are filled in.",
    schema: FixtureFileSchema,
    definitions: { case: FixtureSchema },
  },
  contract: {
    description: "What a vendor takes and needs, for `certify --contract`.",
    schema: ContractFileSchema,
  },
  scenario: { description: "A setup and the steps that a target plays.", schema: ScenarioSchema },
  "adapter-request": { description: "One line on an adapter's stdin.", schema: AdapterRequestSchema },
  "adapter-response": { description: "One line on an adapter's stdout.", schema: AdapterResponseSchema },
};

/** The text of each file in schemas/, by name. */
export function jsonSchemas(): Record<string, string> {
  const files = Object.entries(SOURCES).map(([name, { description, schema, definitions }]) => {
    // JSON Schema cannot say what a function checks, such as that a rule exists. thinkcheck checks it on reading.
    const converted = toJsonSchema(schema, {
      target: "draft-2020-12",
      definitions,
      ignoreActions: ["check", "raw_check"],
    });
    const document = { $schema: converted.$schema, title: `thinkcheck ${name}`, description, ...converted };
    return [`${name}.schema.json`, `${JSON.stringify(document, undefined, 2)}\n`];
  });
  return Object.fromEntries(files) as Record<string, string>;
}
