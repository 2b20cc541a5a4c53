import * as v from "valibot";
import { REVISION_RANGES } from "../../../src/spec/revisions.js";
import type { RuleId } from "../../../src/spec/rules.js";
import type { Matcher } from "../../../src/releases/matcher.js";
import { isOwnRule } from "../../comparison/own-rules.js";
import { CitedRuleSchema, FieldsSchema, RuleIdSchema } from "../../comparison/schemas.js";
import { formatVersion } from "../../files/format-version.js";
import { SETUP_FIELDS, stepSchemaWith } from "../../protocol/scenario.js";

export const FIXTURE_VERSION = 1;

const VANISHES = "with an empty list the case would never run; fill it or leave the key out";

/** Per rule, what each field must be after the step. */
type Expect = Partial<Record<RuleId, Record<string, Matcher>>>;

const ExpectSchema = v.record(
  CitedRuleSchema,
  v.pipe(FieldsSchema, v.minEntries(1, "a rule needs a field to check")),
);

export const FixtureSchema = v.strictObject({
  id: v.pipe(v.string(), v.nonEmpty()),
  /** Default: each revision that has one of the rules. */
  revisions: v.optional(v.pipe(v.array(v.picklist(REVISION_RANGES)), v.nonEmpty(VANISHES))),
  /** Rules that the scenario relies on. It is left out for a release that lacks one. */
  needs: v.optional(v.array(RuleIdSchema)),
  /** The user's own rules that it may cite, each with what it says. */
  rules: v.optional(
    v.record(
      v.pipe(v.string(), v.check(isOwnRule, "the id of a rule of your own is own.NAME")),
      v.pipe(v.string(), v.nonEmpty("a rule needs a sentence that says what must hold")),
    ),
  ),
  ...SETUP_FIELDS,
  steps: v.pipe(
    v.array(stepSchemaWith<{ expect?: Expect }>({ expect: v.optional(ExpectSchema) })),
    v.check(
      (steps) => steps.some(({ expect = {} }) => Object.keys(expect).length > 0),
      "no step has an `expect`",
    ),
  ),
});

export type Fixture = v.InferOutput<typeof FixtureSchema>;

/** A case is checked against `FixtureSchema` once the file's `defaults` and its own `each` are filled in. */
export const FixtureFileSchema = v.strictObject({
  version: formatVersion("fixture file", FIXTURE_VERSION),
  $schema: v.optional(v.string()),
  defaults: v.optional(v.record(v.string(), v.unknown())),
  cases: v.array(
    v.looseObject({
      each: v.optional(v.pipe(v.array(v.record(v.string(), v.unknown())), v.nonEmpty(VANISHES))),
    }),
  ),
});
