import { indented, page, titled, type Screen } from "../../conformance/reporters/terminal/layout.js";
import { counted, listed } from "../../conformance/reporters/wording.js";
import type { Bisection } from "../../conformance/run/bisect/bisect.js";
import type { Outcome } from "../../conformance/run/bisect/outcome.js";
import type { Change } from "../../conformance/run/bisect/search.js";
import { columns } from "./columns.js";

const SOURCES: Record<Outcome["source"], string> = {
  run: "run now",
  "shipped-run": "from the run behind its baseline",
  recording: "from its recordings and known deviations",
  rules: "from its rules",
};

function changeLines(change: Change, { direction, evidence }: Bisection, screen: Screen): string[] {
  const { release, after, undecided, cases } = change;
  const shown = [after, ...undecided, release];
  const rows = evidence.flatMap((found) => {
    const own = found.cases.filter((id) => cases.includes(id));
    if (!shown.includes(found.release) || own.length === 0) return [];
    const share = own.length < cases.length ? ` (${counted(own.length, "case")})` : "";
    return [[`  ${found.release}`, found.result, (found.reason ?? SOURCES[found.source]) + share]];
  });
  const where = undecided.length === 0 ? release : `one of ${[...undecided, release].join(", ")}`;

  return titled(
    `${direction === "fix" ? "Fixed" : "Broken"} in ${where}`,
    [...indented(listed(cases), screen), ...columns(rows, screen, 2).flat()],
    screen,
  );
}

export function renderBisection(bisection: Bisection, screen: Screen): string {
  const { good, bad, changes, ignored, incomplete } = bisection;
  const notes = [
    ...(ignored.length > 0
      ? [`Left out, as not both passing on ${good} and failing on ${bad}: ${listed(ignored)}.`]
      : []),
    ...(incomplete ? [incomplete] : []),
  ];
  return page([
    ...changes.map((change) => changeLines(change, bisection, screen)),
    notes.flatMap((note) => indented(note, screen, 0)),
  ]);
}
