import chalk from "chalk";
import { jsonText } from "../../conformance/reporters/json.js";
import { listRules, type ListedRule } from "../../conformance/suites/golden/list-rules.js";

function renderRule(rule: ListedRule, withCases: boolean): string[] {
  const { id, basis, revisions, since, before, cases, unchecked, statement } = rule;
  const releases = [since && `from ${since}`, before && `before ${before}`].filter(Boolean).join(", ");
  const facts = [
    basis,
    revisions.join(" ") + (releases && ` (releases ${releases})`),
    unchecked ? "not checked" : `${cases.length} ${cases.length === 1 ? "case" : "cases"}`,
  ];
  return [
    `  ${chalk.cyan(id)}  ${chalk.dim(facts.join(" · "))}`,
    `    ${statement}`,
    ...(unchecked ? [`    ${chalk.yellow(unchecked)}`] : []),
    ...(withCases ? cases.map((name) => `      ${name}`) : []),
  ];
}

/** Rules under their sections. A single rule is shown with its cases. */
function renderRules(rules: ListedRule[]): string {
  return rules
    .flatMap((rule, index) => [
      ...(rule.section === rules[index - 1]?.section
        ? []
        : [`${index > 0 ? "\n" : ""}${chalk.bold(rule.section)}`]),
      ...renderRule(rule, rules.length === 1),
    ])
    .join("\n");
}

export function rulesAction(id: string | undefined, { spec, json }: { spec?: string; json?: boolean }): void {
  const rules = listRules({ id, revision: spec });
  process.stdout.write(json ? jsonText({ rules }) : `${renderRules(rules)}\n`);
}
