import * as v from "valibot";
import { isRuleId, type RuleId } from "../../src/spec/rules.js";
import { expectationFault, matcherFault } from "./matcher-faults.js";
import { isOwnRule } from "./own-rules.js";

export const RuleIdSchema = v.pipe(
  v.string(),
  v.check(isRuleId, ({ input }) => `"${input}" is not a rule; \`thinkcheck rules\` lists them`),
) as v.GenericSchema<RuleId>;

/** One of thinkcheck's rules, or one of the user's own. */
export const CitedRuleSchema = v.pipe(
  v.string(),
  v.check(
    (id) => isRuleId(id) || isOwnRule(id),
    ({ input }) =>
      `"${input}" is not a rule; \`thinkcheck rules\` lists them, and one of your own is named own.NAME`,
  ),
) as v.GenericSchema<RuleId>;

/** Fields of an observation, each with its matcher. */
export const FieldsSchema = v.pipe(
  v.record(v.string(), v.unknown()),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const input = dataset.value;
    for (const [key, value] of Object.entries(input)) {
      const message = expectationFault(key, value);
      if (message) addIssue({ message, path: [{ type: "object", origin: "value", input, key, value }] });
    }
  }),
);

export const MatcherSchema = v.pipe(
  v.unknown(),
  v.check(
    (matcher) => matcherFault(matcher) === undefined,
    ({ input }) => matcherFault(input)!,
  ),
);
