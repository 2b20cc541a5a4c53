import { writeStdout } from "../../conformance/files/standard-streams.js";
import { printJson } from "../../conformance/reporters/json.js";
import {
  indented,
  page,
  stdoutScreen,
  titled,
  type Screen,
} from "../../conformance/reporters/terminal/layout.js";
import { counted } from "../../conformance/reporters/wording.js";
import { listRules, type ListedRule } from "../../conformance/suites/golden/list-rules.js";

function ruleLines(rule: ListedRule, withCases: boolean, screen: Screen): string[] {
  const { id, basis, revisions, since, before, cases, unchecked, statement } = rule;
  const { paint } = screen;
  const releases = [since && `from ${since}`, before && `before ${before}`].filter(Boolean).join(", ");
  const facts = [
    rule.page ? `${basis} (${rule.page})` : basis,
    revisions.join(" ") + (releases && ` (releases ${releases})`),
    unchecked ? "not checked" : counted(cases.length, "case"),
  ];
  return [
    ...indented(`${id}  ${facts.join(" · ")}`, screen).map((line) => line.replace(id, paint.cyan(id))),
    ...indented(statement, screen, 4),
    ...(unchecked ? indented(unchecked, screen, 4).map((line) => paint.yellow(line)) : []),
    ...(withCases ? cases.flatMap((name) => indented(name, screen, 6)) : []),
  ];
}

/** Rules under their sections. A single rule is shown with its cases. */
export function rulesAction(id: string | undefined, { spec, json }: { spec?: string; json?: boolean }): void {
  const rules = listRules({ id, revision: spec });
  if (json) return printJson({ rules });
  const screen = stdoutScreen();
  const sections = [...Map.groupBy(rules, ({ section }) => section)].map(([section, members]) =>
    titled(
      section,
      members.flatMap((rule) => ruleLines(rule, rules.length === 1, screen)),
      screen,
    ),
  );
  writeStdout(page(sections));
}
