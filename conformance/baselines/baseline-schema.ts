import * as v from "valibot";
import { patternFault } from "../../src/releases/pattern.js";
import { formatVersion } from "../files/format-version.js";
import { CitedRuleSchema, FieldsSchema, MatcherSchema } from "../comparison/schemas.js";
import { MESSAGE_FLAGS } from "../../src/releases/deviation.js";
import { FORMS, GIVEN_KEYS } from "../../src/releases/turn-facts.js";
import type { Waiver } from "./waiver.js";

export const BASELINE_VERSION = 1;

const isPattern = (source: string): boolean => patternFault(source, MESSAGE_FLAGS) === undefined;

const text = v.pipe(v.string(), v.nonEmpty("it must not be empty"));
const listOf = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.pipe(v.array(item), v.nonEmpty("an empty list matches nothing; fill it or leave the key out"));
const modelAndLevel = { model: v.optional(listOf(text)), level: v.optional(listOf(text)) };

const GivenPathSchema = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^(${GIVEN_KEYS.join("|")})($|\\.)`),
    `a path starts with one of ${GIVEN_KEYS.join(", ")}`,
  ),
);

/** Where a deviation shows, and how. */
export const symptom = {
  rule: CitedRuleSchema,
  when: v.strictObject({
    ...modelAndLevel,
    rules: v.optional(listOf(CitedRuleSchema)),
    form: v.optional(listOf(v.picklist(FORMS))),
    message: v.optional(v.pipe(v.string(), v.check(isPattern, "this is not a valid regular expression"))),
    given: v.optional(v.record(GivenPathSchema, MatcherSchema)),
  }),
  instead: v.pipe(
    v.strictObject({
      asIfSent: v.optional(v.string()),
      fields: v.optional(FieldsSchema),
    }),
    v.check(
      ({ asIfSent, fields = {} }) => asIfSent !== undefined || Object.keys(fields).length > 0,
      "say what the target does, with `fields` or `asIfSent`",
    ),
  ),
};

export const DeviationSchema = v.strictObject({
  id: text,
  ...symptom,
  /** Other ways in which the same cause shows. The rule is the entry's unless one names its own. */
  also: v.optional(v.array(v.strictObject({ ...symptom, rule: v.optional(CitedRuleSchema) }))),
  onlyIn: v.optional(v.literal("properties")),
  reason: text,
});

export const WaiverSchema: v.GenericSchema<unknown, Waiver> = v.strictObject({
  id: text,
  check: text,
  when: v.optional(v.strictObject(modelAndLevel), {}),
  instead: v.optional(v.strictObject({ fields: v.record(v.string(), MatcherSchema) })),
  reason: text,
});

/** Entries are checked one by one, because a union's error does not name the wrong field. */
export const BaselineSchema = v.strictObject({
  version: formatVersion("baseline", BASELINE_VERSION),
  $schema: v.optional(v.string()),
  target: v.optional(text),
  plugins: v.optional(v.array(text)),
  deviations: v.optional(v.array(v.record(v.string(), v.unknown())), []),
  /** The ids of the cases that were checked, by all that comes before their last part. */
  checked: v.optional(
    v.array(
      v.strictObject({
        fixtures: v.optional(listOf(text)),
        cases: v.record(v.string(), v.array(v.string())),
      }),
    ),
  ),
  expected: v.optional(
    v.array(v.strictObject({ model: text, level: text, fields: v.record(v.string(), v.unknown()) })),
  ),
});
