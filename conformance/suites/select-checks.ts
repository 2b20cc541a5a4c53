import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { InputError } from "../../src/errors.js";
import type { Spec } from "../../src/spec/revisions.js";
import { matchesGlob } from "../../src/glob.js";
import type { Check } from "../runner/check.js";
import type { Suite } from "../report/report.js";
import { goldenChecks } from "./golden/golden-checks.js";
import { tableChecks } from "./table/table-checks.js";
import { loadFixtures, type Folders } from "./golden/load-fixtures.js";

export interface Selection {
  /** Default: both, or only `golden` when `fixtures` is given. */
  suite?: Suite;
  /** Globs over case ids and rule ids. */
  filter?: string[];
  /** Folders of fixtures to run instead of the built-in ones. */
  fixtures?: Folders;
  seed?: number;
  runs?: number;
}

function namesOf({ id, rules }: Check): string[] {
  return [id, ...rules];
}

/** A name's first part as a glob, such as `remap.*`. */
const familyOf = (name: string): string => name.replace(/([./]).*/s, "$1*");

function suggestionFor(filter: string, names: readonly string[]): string | undefined {
  return closestTo(filter, new Set(names)) ?? closestTo(familyOf(filter), new Set(names.map(familyOf)));
}

/** A filter that is an id stands for that id alone, although `x[1]` could also be read as a glob. */
function checksMatching(filter: string, checks: readonly Check[], spec: Spec): Check[] {
  const named = checks.filter((check) => namesOf(check).includes(filter));
  if (named.length > 0) return named;

  const matched = checks.filter((check) => namesOf(check).some((name) => matchesGlob(name, [filter])));
  if (matched.length > 0) return matched;

  const meant = suggestionFor(filter, checks.flatMap(namesOf));
  throw new InputError(
    `No case or rule of revision ${spec.revision} matches "${filter}".${didYouMean(meant)} \`thinkcheck rules\` lists them.`,
  );
}

export async function selectChecks(
  spec: Spec,
  { suite, filter = [], fixtures, seed, runs }: Selection = {},
): Promise<Check[]> {
  if (suite === "properties" && fixtures !== undefined)
    throw new InputError(
      "--fixtures belongs to the golden suite. Leave out either it or --suite properties.",
    );
  const checks = suite === "properties" ? [] : goldenChecks(loadFixtures(fixtures), spec);
  if (suite !== "properties" && fixtures === undefined) checks.push(...tableChecks(spec));
  if (suite !== "golden" && fixtures === undefined) {
    const { propertyChecks } = await import("./properties/property-checks.js");
    checks.push(...propertyChecks(spec, { seed, runs }));
  }
  if (checks.length === 0)
    throw new InputError(`No case applies to revision ${spec.revision}. Choose another with --spec.`);
  if (filter.length === 0) return checks;

  const chosen = new Set(filter.flatMap((each) => checksMatching(each, checks, spec)));
  return checks.filter((check) => chosen.has(check));
}
