import * as v from "valibot";
import { byRelease } from "../../src/spec/releases.js";
import { parseData, readDataFile } from "../files/data-file.js";
import { packagePath } from "../../src/package-root.js";

/** How a case went on a release. `known` is a failure that a deviation explains. */
export type ShippedVerdict = "passed" | "known" | "skipped";

/** What was measured on one release. */
export interface ShippedRun {
  version: string;
  plugins: string[];
  /** Whether the whole suite was run. */
  whole: boolean;
  /** By case id. A case that was not run has none. */
  verdicts: Map<string, ShippedVerdict>;
}

const MARKS = { passed: ".", known: "x", skipped: "-" } as const satisfies Record<ShippedVerdict, string>;
const NOT_RUN = " ";
const VERDICTS = Object.keys(MARKS) as ShippedVerdict[];

const RunsSchema = v.strictObject({
  releases: v.array(
    v.strictObject({
      version: v.string(),
      whole: v.boolean(),
      plugins: v.optional(v.array(v.string()), []),
    }),
  ),
  cases: v.record(v.string(), v.string()),
});

export const RUNS_FILE = packagePath("releases", "runs.json5");

/** The runs behind the bundled baselines, oldest release first. */
export function readShippedRuns(file = RUNS_FILE): ShippedRun[] {
  const { releases, cases } = parseData(RunsSchema, readDataFile(file, { trusted: true }));

  return releases.map((release, column) => {
    const verdicts = new Map<string, ShippedVerdict>();
    for (const [id, marks] of Object.entries(cases)) {
      const verdict = VERDICTS.find((each) => MARKS[each] === marks[column]);
      if (verdict) verdicts.set(id, verdict);
    }
    return { ...release, verdicts };
  });
}

function markOf({ verdicts }: ShippedRun, id: string): string {
  const verdict = verdicts.get(id);
  return verdict ? MARKS[verdict] : NOT_RUN;
}

/** The text that `readShippedRuns` reads. */
export function shippedRunsText(runs: readonly ShippedRun[]): string {
  const sorted = runs.toSorted((a, b) => byRelease(a.version, b.version));
  const ids = [...new Set(runs.flatMap(({ verdicts }) => [...verdicts.keys()]))].sort();
  const releaseLine = ({ version, whole, plugins }: ShippedRun): string => {
    const added = plugins.length > 0 ? `, plugins: ${JSON.stringify(plugins)}` : "";
    return `    { version: "${version}", whole: ${whole}${added} },`;
  };

  return [
    "// Written by `npm run add-release` from real runs. Do not edit it.",
    '// A case has one mark for each release, in order: "." passed, "x" known deviation, "-" skipped, " " not run.',
    "{",
    "  releases: [",
    ...sorted.map(releaseLine),
    "  ],",
    "  cases: {",
    ...ids.map((id) => `    ${JSON.stringify(id)}: "${sorted.map((run) => markOf(run, id)).join("")}",`),
    "  },",
    "}\n",
  ].join("\n");
}
