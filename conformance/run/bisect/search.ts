import { TargetError } from "../../targets/target.js";
import { casesBy, type Oracle, type Outcome } from "./outcome.js";

/** Where some cases stop going as they do on the oldest release. */
export interface Change {
  /** The first release in which they are known to go the other way. */
  release: string;
  /** The last release before it in which they are known not to. */
  after: string;
  /** The releases between the two, which cannot tell. The change may be in any of them. */
  undecided: string[];
  cases: string[];
}

/** Finds where cases change along a list of releases, oldest first. No release is run twice for one case. */
export class Search {
  /** By release, then by case id. */
  readonly #outcomes = new Map<string, Map<string, Outcome>>();
  readonly #oracle: Oracle;

  constructor(oracle: Oracle) {
    this.#oracle = oracle;
  }

  outcomeOf(release: string, id: string): Outcome | undefined {
    return this.#outcomes.get(release)?.get(id);
  }

  /** Learns how the cases go on a release, and runs it only for those that a look-up leaves open. */
  async settle(release: string, ids: readonly string[]): Promise<void> {
    this.#keep(release, await this.#oracle.lookUp(release, ids));
    const open = ids.filter((id) => !this.outcomeOf(release, id));
    if (open.length > 0) this.#keep(release, await this.#oracle.run(release, open));
  }

  /** The cases must be settled on the first and last release, and go differently on the two. */
  async changes(releases: readonly string[], ids: readonly string[]): Promise<Change[]> {
    for (const release of releases.slice(1, -1)) this.#keep(release, await this.#oracle.lookUp(release, ids));

    const openFor = (id: string): string[] =>
      this.#bounds(releases, id).undecided.filter((release) => !this.outcomeOf(release, id));
    for (const id of ids) {
      for (let open = openFor(id); open.length > 0; open = openFor(id)) {
        const middle = open[Math.floor(open.length / 2)] as string;
        // Starting a release costs far more than a case, so every case that it may narrow is played.
        await this.#probe(
          middle,
          ids.filter((each) => openFor(each).includes(middle)),
        );
      }
    }

    const changes = casesBy(ids, (id) => this.#bounds(releases, id));
    return changes.sort((a, b) => releases.indexOf(a.release) - releases.indexOf(b.release));
  }

  #bounds(releases: readonly string[], id: string): Omit<Change, "cases"> {
    const results = releases.map((release) => this.outcomeOf(release, id)?.result);
    const changed = results.indexOf(results.at(-1));
    const unchanged = results.lastIndexOf(results[0], changed);
    return {
      release: releases[changed] as string,
      after: releases[unchanged] as string,
      undecided: releases.slice(unchanged + 1, changed),
    };
  }

  /** A release that cannot be run is stepped over, as `git bisect skip` does. */
  async #probe(release: string, ids: readonly string[]): Promise<void> {
    try {
      this.#keep(release, await this.#oracle.run(release, ids));
    } catch (error) {
      if (!(error instanceof TargetError)) throw error;
      const outcome: Outcome = { result: "unknown", source: "run", reason: error.message };
      this.#keep(release, new Map(ids.map((id) => [id, outcome])));
    }
  }

  #keep(release: string, found: ReadonlyMap<string, Outcome>): void {
    this.#outcomes.set(release, new Map([...(this.#outcomes.get(release) ?? []), ...found]));
  }
}
