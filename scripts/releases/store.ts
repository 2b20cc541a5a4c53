import { globSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { symptom } from "../../conformance/baselines/baseline-schema.js";
import { readShippedRuns, type ShippedRun } from "../../conformance/baselines/shipped-runs.js";
import { parseData, readDataFile } from "../../conformance/files/data-file.js";
import { packagePath } from "../../src/package-root.js";
import { HARMS } from "../../conformance/report/harm.js";
import type { Deviation } from "../../src/releases/deviation.js";
import { inRange, isRelease, type ReleaseRange } from "../../src/spec/releases.js";

const text = v.pipe(v.string(), v.nonEmpty());
const release = v.pipe(v.string(), v.check(isRelease, "this is not a release, such as 2026.9.6"));
const ranges = v.pipe(v.array(v.strictObject({ since: release, before: v.optional(release) })), v.nonEmpty());

const EntrySchema = v.strictObject({
  id: text,
  title: text,
  harm: v.picklist(HARMS),
  reason: text,
  releases: ranges,
  onlyIn: v.optional(v.literal("properties")),
  /** A way with `releases` shows only in those of the entry's releases. */
  shows: v.pipe(v.array(v.strictObject({ releases: v.optional(ranges), ...symptom })), v.nonEmpty()),
});

/** One cause, with the releases that have it and each way in which it shows. */
export type Entry = v.InferOutput<typeof EntrySchema>;

type Way = Entry["shows"][number];

/** All that `releases/` holds. */
export interface Store {
  entries: Entry[];
  runs: ShippedRun[];
}

function readEntries(folder: string): Entry[] {
  const entries = new Map<string, Entry>();
  for (const name of globSync("*.json5", { cwd: folder }).sort()) {
    const file = readDataFile(join(folder, name));
    const { deviations } = parseData(v.strictObject({ deviations: v.array(EntrySchema) }), file);
    for (const [index, entry] of deviations.entries()) {
      if (entries.has(entry.id))
        throw file.errorAt(["deviations", index], `the id "${entry.id}" is used twice; merge or rename`);
      entries.set(entry.id, entry);
    }
  }
  return [...entries.values()];
}

export function readStore(): Store {
  return { entries: readEntries(packagePath("releases", "deviations")), runs: readShippedRuns() };
}

const covers = (list: readonly ReleaseRange[], version: string): boolean =>
  list.some((range) => inRange(version, range));

/** The ways in which an entry shows in a release. There are none if the release does not have it. */
export function waysIn({ releases, shows }: Entry, version: string): Way[] {
  return covers(releases, version) ? shows.filter((way) => covers(way.releases ?? releases, version)) : [];
}

export function deviationOf({ id, onlyIn, reason }: Entry, { rule, when, instead }: Way): Deviation {
  return { id, rule, when, instead, onlyIn, reason, trusted: true };
}

export function deviationsIn(entries: readonly Entry[], version: string): Deviation[] {
  return entries.flatMap((entry) => waysIn(entry, version).map((way) => deviationOf(entry, way)));
}
