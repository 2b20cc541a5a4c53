import { InputError } from "../../../src/errors.js";
import { listedReleases } from "../../../src/releases/release-deviations.js";
import { byRelease } from "../../../src/spec/releases.js";
import { specFor } from "../../../src/spec/revisions.js";
import { selectChecks } from "../../suites/select-checks.js";
import { RegistryError } from "../../targets/openclaw/install/npm.js";
import { assertExactRelease, stableReleases } from "../../targets/openclaw/install/release.js";

/** What the user gave. */
export interface Asked {
  good: string;
  bad: string;
  filter?: string[];
  fixtures?: string[];
  spec?: string;
}

export interface Question {
  good: string;
  bad: string;
  ids: string[];
  /** The releases to choose from, oldest first. Those outside `good` and `bad` are ignored. */
  releases: readonly string[];
  /** Why `releases` may lack some, if it may. */
  incomplete?: string;
}

async function releasesToSearch(): Promise<Pick<Question, "releases" | "incomplete">> {
  try {
    return { releases: [...new Set([...(await stableReleases()), ...listedReleases()])].sort(byRelease) };
  } catch (error) {
    if (!(error instanceof RegistryError)) throw error;
    return {
      releases: listedReleases(),
      incomplete:
        "npm's registry could not be asked, so only the releases with a bundled baseline were searched.",
    };
  }
}

/** Refuses all that can be refused before a release is run. */
export async function openQuestion({ filter, fixtures, spec: revision, ...ends }: Asked): Promise<Question> {
  // Other commands name a release as a target, and people will do so here.
  const good = ends.good.replace(/^openclaw@/, "");
  const bad = ends.bad.replace(/^openclaw@/, "");
  assertExactRelease(good);
  assertExactRelease(bad);
  if (good === bad) throw new InputError(`--good and --bad are both ${good}. Name two releases.`);
  if (!filter && !fixtures)
    throw new InputError("Say which cases to follow, with --filter GLOB or --fixtures DIR.");

  const checks = await selectChecks(specFor({ revision, release: bad }), { filter, fixtures });
  return { good, bad, ids: checks.map(({ id }) => id), ...(await releasesToSearch()) };
}
