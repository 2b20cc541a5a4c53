import { offers } from "../../../src/resolver/policy.js";
import { THINKING_LEVELS } from "../../../src/spec/levels.js";
import { RULES, type RuleId } from "../../../src/spec/rules.js";
import { fieldAt } from "../../../src/refusals/contracts/contract.js";
import type { Defect } from "../check.js";
import { describeMenu } from "../profile/subject.js";
import { brokenFields, isBinding, referenceFor } from "./reference.js";
import { showsDefault, type HostedCheck, type HostedSubject } from "./subject.js";

function broken(rule: RuleId, message: string, evidence: string, level?: string): Defect {
  return {
    severity: "error",
    level,
    message: `${message} [${rule}]`,
    evidence,
    fix: `Follow the rule: ${RULES[rule].statement}`,
  };
}

function menuFaults(subject: HostedSubject): Defect[] {
  const policy = referenceFor(subject)?.policy;
  if (!policy) return [];
  const { thinkingLevels, thinkingDefault } = subject.picker;
  const evidence = `The host offers ${describeMenu(thinkingLevels)}; default ${thinkingDefault ?? "unset"}.`;
  const faults = THINKING_LEVELS.flatMap((level) => {
    const rule = policy.levelRules?.[level];
    const isMissing = offers(policy, level) && !thinkingLevels.some(({ id }) => id === level);
    return rule && isBinding(rule) && isMissing
      ? [broken(rule, `${level} is not offered`, evidence, level)]
      : [];
  });
  const { defaultLevel, defaultRule } = policy;
  if (isBinding(defaultRule) && !showsDefault(subject, defaultLevel))
    faults.push(broken(defaultRule, `the default is not ${defaultLevel}`, evidence));
  return faults;
}

const show = (value: unknown): string => JSON.stringify(value) ?? "absent";

export const specified: HostedCheck = {
  id: "request.spec",
  faults: (subject) => [
    ...menuFaults(subject),
    // A clamped level has a finding of its own, with the cause.
    ...subject.sendings
      .filter(({ level }) => !subject.unclamped[level])
      .flatMap((sending) =>
        brokenFields(subject, sending).map(({ path, value, rule }) => {
          const actual = fieldAt(sending.request.body, path);
          const { level } = sending;
          const evidence = `At ${level}, ${path} is ${show(actual)}.`;
          return broken(rule, `at ${level}, ${path} must be ${show(value)}`, evidence, level);
        }),
      ),
  ],
};
