import { existsSync, readdirSync } from "node:fs";
import type { InferOutput } from "valibot";
import { InputError } from "../../src/errors.js";
import { parseData, readDataFile } from "../files/data-file.js";
import { packagePath } from "../files/package-root.js";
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

const FOLDER = ["conformance", "baselines"];

/** The OpenClaw releases whose baselines ship with thinkcheck. */
export function bundledReleases(): string[] {
  return readdirSync(packagePath(...FOLDER)).flatMap(
    (name) => /^openclaw-(.+)\.json5$/.exec(name)?.[1] ?? [],
  );
}

/** The path of the baseline that ships for a release. */
export function bundledBaseline(release: string | undefined): string {
  const releases = bundledReleases();
  if (release && releases.includes(release)) return packagePath(...FOLDER, `openclaw-${release}.json5`);
  throw new InputError(
    `No baseline is bundled for ${release ? `OpenClaw ${release}` : "a target that is not an OpenClaw release"}. ` +
      `There is one for each of: ${releases.join(", ")}. Record your own with --baseline FILE --update-baseline.`,
  );
}

/** The baseline that a user named: a file, or `bundled` for the one of the release under test. */
export function namedBaseline(name: string, release: string | undefined, { update = false } = {}): Baseline {
  return loadBaseline(name === "bundled" ? bundledBaseline(release) : name, { update });
}
