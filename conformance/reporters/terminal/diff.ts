import { hasRegressed, newProblems, type ReportDiff, type RequestChange } from "../../report/diff-reports.js";
import { titleOf } from "../describe.js";
import { counted, describeFields, listed } from "../wording.js";
import { indented, page, rowLines, titled, wrapped, type Screen } from "./layout.js";
import { problemLines } from "./problems.js";

/** `--json` has them all. */
const MOST_LISTED = 20;

function changeLines({ model, level, before, after, cases }: RequestChange, screen: Screen): string[] {
  const shown = (fields: RequestChange["before"]): string => (fields ? describeFields(fields) : "no request");
  const where =
    cases.length === 0 ? "" : ` in ${cases[0]}${cases.length > 1 ? ` and ${cases.length - 1} more` : ""}`;
  return [
    ...indented(`${model} at ${level}${where}`, screen),
    ...rowLines(
      [
        ["before", shown(before)],
        ["after", shown(after)],
      ],
      screen,
    ),
  ];
}

export function terminalDiff(diff: ReportDiff, screen: Screen): string {
  const { newFailures, newErrors, changedFailures, fixed, changedRequests, noLongerChecked } = diff;
  const { paint } = screen;
  const list = (names: string[]): string[] =>
    names.length > 0 ? indented(listed(names, MOST_LISTED), screen) : [];
  const tally = [
    counted(newFailures.length + newErrors.length, "new failure"),
    ...(changedFailures.length > 0 ? [`${changedFailures.length} failing differently`] : []),
    ...(noLongerChecked.length > 0 ? [`${noLongerChecked.length} no longer checked`] : []),
    `${fixed.length} fixed`,
    counted(changedRequests.length, "changed request"),
  ];
  return page([
    ...newProblems(diff).map((problem) => problemLines({ targets: [diff.after] }, problem, screen)),
    titled("Failed before too, with another wrong answer", list(changedFailures.map(({ id }) => id)), screen),
    titled("Fixed", list(fixed), screen),
    titled(
      "Requests that changed",
      changedRequests.flatMap((change) => changeLines(change, screen)),
      screen,
    ),
    titled("No longer checked", list(noLongerChecked), screen),
    titled("Not part of the later revision", list(diff.retired), screen),
    [
      ...wrapped(`${titleOf(diff.before)} → ${titleOf(diff.after)}`, screen.width),
      `${hasRegressed(diff) ? paint.red.bold("FAIL") : paint.green.bold("PASS")} ${tally.join(", ")}`,
    ],
  ]);
}
