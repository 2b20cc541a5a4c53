import { dirname, relative, resolve, sep } from "node:path";
import { sameJson } from "../../src/same-json.js";
import { byId, type CaseResult, type LostCase } from "../report/report.js";
import type { ListEdit } from "./edit-baseline.js";

/** The cases that a target was seen to play. A baseline has one record for each set of fixtures. */
export interface Coverage {
  /** From the baseline's own folder. Absent for the built-in suites. */
  fixtures?: string[];
  /** An id is a key followed by one of its items. */
  cases: Record<string, string[]>;
}

/** A run, as far as its coverage goes. */
export interface CoveredRun {
  /** The baseline, as the user named it. */
  file: string;
  fixtures?: string | readonly string[];
  /** The id of every case that there is. Absent when only some were selected. */
  allIds?: readonly string[];
  cases: readonly CaseResult[];
}

function idsOf(record: Coverage | undefined): string[] {
  return Object.entries(record?.cases ?? {}).flatMap(([start, ends]) => ends.map((end) => start + end));
}

export function groupedIds(ids: readonly string[]): Coverage["cases"] {
  const groups = Map.groupBy(ids.toSorted(), (id) => id.slice(0, id.lastIndexOf("/") + 1));
  return Object.fromEntries(
    [...groups].map(([start, members]) => [start, members.map((id) => id.slice(start.length))]),
  );
}

function fixturesKey({ file, fixtures }: CoveredRun): string[] | undefined {
  if (fixtures === undefined) return undefined;
  const fromBaseline = (folder: string): string =>
    relative(dirname(resolve(file)), folder).replaceAll(sep, "/");
  return [...new Set([fixtures].flat().map((folder) => fromBaseline(folder) || "."))].sort();
}

function recordFor(records: readonly Coverage[], run: CoveredRun): Coverage | undefined {
  return records.find(({ fixtures }) => sameJson(fixtures, fixturesKey(run)));
}

function goneIds(record: Coverage | undefined, { allIds }: CoveredRun): string[] {
  const present = new Set(allIds);
  return allIds ? idsOf(record).filter((id) => !present.has(id)) : [];
}

/** The recorded cases that a run skipped or no longer has. */
export function lostCases(records: readonly Coverage[], run: CoveredRun): LostCase[] {
  const own = recordFor(records, run);
  const recorded = new Set((own ? [own] : records).flatMap(idsOf));
  const skipped = run.cases
    .filter(({ id, status }) => status === "skipped" && recorded.has(id))
    .map(({ id, reason = "it was skipped" }) => ({ id, reason }));

  // Built-in cases come and go with thinkcheck and with the revision, which is no fault of the target's.
  const gone = run.fixtures === undefined ? [] : goneIds(own, run);
  return [
    ...skipped,
    ...gone.map((id) => ({ id, reason: "the fixtures have no such case for this revision" })),
  ]
    .map((lost) => ({ ...lost, file: run.file }))
    .sort(byId);
}

/** A line for each group of cases, so that a change to the file reads well. */
export function coverageText({ fixtures, cases }: Coverage): string {
  const list = (items: string[]): string => `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
  return [
    "{",
    ...(fixtures ? [`  fixtures: ${list(fixtures)},`] : []),
    "  cases: {",
    ...Object.entries(cases).map(([start, ends]) => `    ${JSON.stringify(start)}: ${list(ends)},`),
    "  },",
    "}",
  ].join("\n");
}

/** Records what a run checked. Cases that it did not select stay as they are. */
export function recordCoverage(
  records: readonly Coverage[],
  run: CoveredRun,
): ListEdit<Coverage> | undefined {
  const old = recordFor(records, run);
  const ids = new Set(idsOf(old));
  for (const id of goneIds(old, run)) ids.delete(id);
  for (const { id, status } of run.cases) {
    if (status === "skipped") ids.delete(id);
    else ids.add(id);
  }
  if (sameJson([...ids].sort(), idsOf(old).sort())) return undefined;

  const record: Coverage = { fixtures: fixturesKey(run), cases: groupedIds([...ids]) };
  return {
    remove: ({ fixtures }) => sameJson(fixtures, record.fixtures),
    add: [record],
    textOf: () => coverageText(record),
  };
}
