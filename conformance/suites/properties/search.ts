import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import type { Mismatch } from "../../comparison/expectation.js";
import type { Trial } from "../../runner/check.js";
import { judge, type Claim } from "../../runner/judge.js";
import type { Verdict } from "../../report/report.js";
import { skipReason } from "../../targets/skip-reason.js";

export interface Budget {
  seed: number;
  runs: number;
  /** How many smaller scenarios may be played after a failure. */
  shrinks: number;
}

/** If the target can play none of this many scenarios, the property is skipped. */
const SCOUTED = 50;

/** The first known mismatch of each deviation, and the first note of each deviation or rule. */
class Sightings {
  readonly known = new Map<string, Mismatch>();
  readonly notes = new Map<string, Mismatch>();
  /** The scenario of the first known mismatch, else of the first note. */
  scenario: Verdict["scenario"];

  add({ scenario, mismatches, notes }: Verdict): void {
    const isFirstKnown = this.known.size === 0 && mismatches.length > 0;
    this.scenario = isFirstKnown ? scenario : (this.scenario ?? scenario);
    for (const mismatch of mismatches) this.known.getOrInsert(mismatch.known!.id, mismatch);
    for (const note of notes) this.notes.getOrInsert(note.known?.id ?? note.rule, note);
  }
}

async function whyUnplayable(
  { target, spec }: Trial,
  claims: Arbitrary<Claim>,
  seed: number,
): Promise<string | undefined> {
  const reasonsFor = async (numRuns: number): Promise<(string | undefined)[]> =>
    (await fc.sample(claims, { seed, numRuns })).map(({ scenario, observed }) =>
      skipReason(target, scenario, spec, observed),
    );
  const [first] = await reasonsFor(1);

  return first && (await reasonsFor(SCOUTED)).every(Boolean) ? first : undefined;
}

/** Runs a property without throwing for a failure, and gives how many runs it took. */
async function countRuns(property: fc.Property<[Claim]>, seed: number, numRuns: number): Promise<number> {
  let count = 0;
  const counter: fc.Plugin<[Claim]> = () => ({
    onAllRunsComplete: (details) => void (count = details.numRuns),
  });
  await fc.assert(property, { seed, numRuns, noDefaultPlugins: true, plugins: [counter] });

  return count;
}

/**
 * Plays generated scenarios until one fails, and shrinks that one. A known deviation counts as a pass,
 * so that it neither ends the search nor draws the shrinking towards itself.
 */
export async function search(
  trial: Trial,
  claims: Arbitrary<Claim>,
  { seed, runs, shrinks }: Budget,
): Promise<Verdict & { runs?: number }> {
  const reason = await whyUnplayable(trial, claims, seed);
  if (reason) return { status: "skipped", reason, mismatches: [], notes: [] };

  const seen = new Sightings();
  const shrunk = new Map<string, Verdict>();
  let worst: Verdict | undefined;
  let fatal: { error: unknown } | undefined;

  async function holds(claim: Claim): Promise<boolean> {
    if (fatal || worst?.status === "errored" || (worst && shrunk.size >= shrinks)) return true;
    const key = worst && JSON.stringify(claim.scenario);
    const { observations: _observations, ...verdict }: Awaited<ReturnType<typeof judge>> =
      (key && shrunk.get(key)) || (await judge(trial, claim));
    if (key) shrunk.set(key, verdict);
    const isWorse = verdict.status === "failed" || (verdict.status === "errored" && !worst);
    if (isWorse) worst = verdict;
    else if (verdict.status === "skipped") fc.pre(false);
    else if (!worst) seen.add(verdict);
    return !isWorse;
  }

  const property = fc.property(claims, (claim) =>
    holds(claim).catch((error: unknown) => {
      if (fc.PreconditionFailure.isFailure(error)) throw error;
      // The target cannot be run, or the harness is at fault. Neither is a counterexample.
      fatal = { error };
      return false;
    }),
  );
  const numRuns = await countRuns(property, seed, runs);
  if (fatal) throw fatal.error;

  const known = [...seen.known.values()];
  if (worst) return { ...worst, mismatches: [...worst.mismatches, ...known], runs: numRuns };
  return {
    status: known.length > 0 ? "known" : "passed",
    scenario: seen.scenario,
    mismatches: known,
    notes: [...seen.notes.values()],
    runs: numRuns,
  };
}
