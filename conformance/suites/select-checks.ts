import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { InputError } from "../../src/errors.js";
import type { Spec } from "../../src/spec/revisions.js";
import { matchesGlob } from "../../src/glob.js";
import type { Check } from "../runner/check.js";
import type { Suite } from "../report/report.js";
import { goldenChecks } from "./golden/golden-checks.js";
import { loadFixtures } from "./golden/load-fixtures.js";
import { tableChecks } from "./table/table-checks.js";

export interface Selection {
  /** Default: both, or only `golden` when `fixtures` is given. */
  suite?: Suite;
  /** Globs over case ids and rule ids. */
  filter?: string[];
  /** A folder of fixtures to run instead of the built-in ones. */
  fixtures?: string;
  seed?: number;
  runs?: number;
}

function namesOf({ id, rules }: Check): string[] {
  return [id, ...rules];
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
  const chosen = checks.filter(
    (check) =>
      filter.length === 0 ||
      namesOf(check).some((name) => filter.includes(name) || matchesGlob(name, filter)),
  );
  if (chosen.length > 0) return chosen;
  if (filter.length === 0)
    throw new InputError(`No case applies to revision ${spec.revision}. Choose another with --spec.`);
  const meant = closestTo(filter[0]!, new Set(checks.flatMap(namesOf)));
  throw new InputError(
    `No case or rule of revision ${spec.revision} matches "${filter.join('" or "')}".${didYouMean(meant)} \`thinkcheck rules\` lists them.`,
  );
}
