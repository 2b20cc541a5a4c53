import * as v from "valibot";
import { isRuleId, type RuleId } from "../../src/spec/rules.js";
import { FIELD_ROOTS } from "./fields.js";
import { matcherFault } from "./matcher.js";

export const RuleIdSchema = v.pipe(
  v.string(),
  v.check(isRuleId, ({ input }) => `"${input}" is not a rule; \`thinkcheck rules\` lists them`),
) as v.GenericSchema<RuleId>;

export const FieldSchema = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^(${Object.keys(FIELD_ROOTS).join("|")})($|\\.)`),
    `a field starts with one of ${Object.keys(FIELD_ROOTS).join(", ")}`,
  ),
);

export const MatcherSchema = v.pipe(
  v.unknown(),
  v.check(
    (matcher) => matcherFault(matcher) === undefined,
    ({ input }) => matcherFault(input)!,
  ),
);
