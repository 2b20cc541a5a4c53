/** How one case goes on one release. */
export interface Outcome {
  /** `unknown` when it was skipped, errored or does not apply, or the release could not be run. */
  result: "passes" | "fails" | "unknown";
  /** `shipped-run` is a run of this case on this release, made when its baseline was. */
  source: "run" | "shipped-run" | "recording" | "rules";
  /** Why it is unknown. */
  reason?: string;
}

/** By case id. */
export type Outcomes = Map<string, Outcome>;

/** The two ways to learn how cases go on a release. */
export interface Oracle {
  /** Costs next to nothing, and leaves out the cases that it cannot decide. */
  lookUp(release: string, ids: readonly string[]): Promise<Outcomes>;
  /** Answers for every case. Throws a `TargetError` when the release cannot be run. */
  run(release: string, ids: readonly string[]): Promise<Outcomes>;
}

/** Gathers the cases of which the same is true. A case of which nothing is known is left out. */
export function casesBy<Fact extends object>(
  ids: readonly string[],
  factOf: (id: string) => Fact | undefined,
): (Fact & { cases: string[] })[] {
  const groups = new Map<string, Fact & { cases: string[] }>();
  for (const id of ids) {
    const fact = factOf(id);
    if (!fact) continue;
    groups.getOrInsertComputed(JSON.stringify(fact), () => ({ ...fact, cases: [] })).cases.push(id);
  }
  return [...groups.values()];
}
