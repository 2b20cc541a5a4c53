import { existsSync } from "node:fs";
import type { InferOutput } from "valibot";
import { InputError } from "../../src/errors.js";
import { parseData, readDataFile } from "../files/data-file.js";
import { packagePath } from "../../src/package-root.js";
import { BaselineSchema, DeviationSchema, WaiverSchema } from "./baseline-schema.js";
import type { Deviation } from "../../src/releases/deviation.js";
import type { Coverage } from "./coverage.js";
import type { ExpectedPayload, Waiver } from "./waiver.js";

export interface Baseline {
  /** The target that it was recorded for, and the plugins that it was given. */
  target?: string;
  plugins: string[];
  /** The entries that name a rule. They are for `run`. One with `also` is here once for each way. */
  deviations: Deviation[];
  /** The entries that name a check. They are for `certify`. */
  waivers: Waiver[];
  expected: ExpectedPayload[];
  checked: Coverage[];
}

function deviationsOf({ also = [], ...entry }: InferOutput<typeof DeviationSchema>): Deviation[] {
  return [entry, ...also.map(({ rule = entry.rule, when, instead }) => ({ ...entry, rule, when, instead }))];
}

/** Reads a baseline. With `update`, a file that does not exist yet is an empty one. */
export function loadBaseline(path: string, { update = false }: { update?: boolean } = {}): Baseline {
  const baseline: Baseline = { plugins: [], deviations: [], waivers: [], expected: [], checked: [] };
  if (!existsSync(path)) {
    if (update) return baseline;
    throw new InputError(
      `There is no baseline ${path}. Correct the path, or add --update-baseline to create it.`,
    );
  }
  const file = readDataFile(path);
  const { target, plugins = [], deviations, expected = [], checked = [] } = parseData(BaselineSchema, file);
  const ids = new Set<unknown>();
  for (const [index, entry] of deviations.entries()) {
    const at = ["deviations", index];
    if ("check" in entry) baseline.waivers.push(parseData(WaiverSchema, file, entry, at));
    else baseline.deviations.push(...deviationsOf(parseData(DeviationSchema, file, entry, at)));
    if (ids.has(entry.id))
      throw file.errorAt(at, `the id ${JSON.stringify(entry.id)} is used twice; rename one`);
    ids.add(entry.id);
  }
  return { ...baseline, target, plugins, expected, checked };
}

/** The known deviations in a baseline file. */
export function readBaseline(file: string): Deviation[] {
  return loadBaseline(file).deviations;
}

/** Where the build puts the baseline of a listed release. */
export function bundledBaseline(release: string): string {
  return packagePath("conformance", "baselines", `openclaw-${release}.json5`);
}
