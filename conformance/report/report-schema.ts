import * as v from "valibot";
import { REVISION_IDS } from "../../src/spec/revisions.js";
import type { RuleId } from "../../src/spec/rules.js";
import { FORMS } from "../../src/releases/turn-facts.js";
import { ScenarioSchema } from "../protocol/scenario.js";
import { formatVersion } from "../files/format-version.js";
import type { Harm } from "./harm.js";
import { EVIDENCE, REPORT_VERSION, SEVERITIES, STATUSES, type Report } from "./report.js";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ordinal = v.pipe(v.number(), v.integer(), v.minValue(1));
const optionalText = v.optional(v.string());
const revision = v.picklist(REVISION_IDS);
/** Any id, because the report may come from a thinkcheck with other rules. */
const rule = v.string() as v.GenericSchema<RuleId>;
const entry = { id: v.string(), reason: v.string() };
const sent = { model: v.string(), level: v.string(), fields: v.record(v.string(), v.unknown()) };

const MismatchSchema = v.looseObject({
  rule,
  step: count,
  field: v.string(),
  expected: v.unknown(),
  basis: v.picklist(["spec", "vendor", "practice"]),
  grave: v.optional(v.boolean()),
  actual: v.optional(v.unknown()),
  turn: v.looseObject({
    model: v.string(),
    level: v.string(),
    askedLevel: v.string(),
    form: v.picklist(FORMS),
    message: v.string(),
    rules: v.array(rule),
  }),
  known: v.optional(v.looseObject(entry)),
});

const CaseSchema = v.looseObject({
  target: v.string(),
  id: v.string(),
  suite: v.picklist(["golden", "properties"]),
  rules: v.array(rule),
  status: v.picklist(STATUSES),
  scenario: v.optional(ScenarioSchema),
  mismatches: v.array(MismatchSchema),
  notes: v.array(MismatchSchema),
  reason: optionalText,
  sent: v.optional(v.array(v.looseObject({ step: count, ...sent }))),
  seed: v.optional(v.number()),
  runs: v.optional(count),
  models: v.optional(v.array(v.string())),
  rerun: optionalText,
});

const FindingSchema = v.looseObject({
  check: v.string(),
  severity: v.picklist(SEVERITIES),
  message: v.string(),
  target: optionalText,
  model: optionalText,
  level: optionalText,
  evidence: optionalText,
  fix: optionalText,
  snippet: optionalText,
  waived: optionalText,
});

const ProblemSchema = v.looseObject({
  id: v.string(),
  title: v.string(),
  /** Any word, because the problems are derived again on reading. */
  harm: v.string() as v.GenericSchema<Harm>,
  rule: v.string(),
  target: optionalText,
  cases: v.array(v.string()),
  likelyCause: optionalText,
});

const TargetSchema = v.looseObject({
  name: v.string(),
  spec: revision,
  release: optionalText,
  plugins: v.optional(v.array(v.string())),
  profilesOnly: v.optional(count),
  baseline: v.optional(
    v.looseObject({
      file: v.string(),
      borrowedFrom: optionalText,
      entries: v.array(v.looseObject({ ...entry, evidence: v.picklist(EVIDENCE) })),
    }),
  ),
});

/** Keys may be added within a version, so unknown ones are kept. */
export const ReportSchema: v.GenericSchema<unknown, Report> = v.looseObject(
  {
    version: formatVersion("report", REPORT_VERSION),
    command: v.picklist(["run", "certify"]),
    spec: revision,
    subject: optionalText,
    shard: v.optional(
      v.looseObject({ index: ordinal, count: ordinal, plan: v.string(), positions: v.array(count) }),
    ),
    targets: v.pipe(v.array(TargetSchema), v.minLength(1, "a report needs a target")),
    summary: v.looseObject({ passed: count, failed: count, known: count, skipped: count, errored: count }),
    problems: v.optional(v.array(ProblemSchema), []),
    findings: v.array(FindingSchema),
    stale: v.array(v.looseObject({ ...entry, file: v.string(), target: optionalText })),
    lost: v.optional(v.array(v.looseObject({ ...entry, file: v.string(), target: optionalText })), []),
    payloads: v.array(v.looseObject({ target: v.string(), ...sent })),
    cases: v.array(CaseSchema),
  },
  "this is not a thinkcheck report; write one with `--reporter json=FILE`",
);
