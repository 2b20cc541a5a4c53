import type { Spec } from "../../src/spec/revisions.js";
import { matchesGlob } from "../../src/glob.js";
import { modelsOf, type Scenario } from "../protocol/scenario.js";
import { comparedUpTo } from "../report/outcome.js";
import type { BaselineUse, CaseResult, Evidence } from "../report/report.js";
import { weightier } from "../report/stale-entries.js";
import { accountFor } from "../targets/reference/account.js";
import { touches, type Deviation } from "../../src/releases/deviation.js";
import { explains } from "./explain-violations.js";

/** Whether a case that did not run to its end might have met the entry. */
function mightMeet({ rule, when }: Deviation, { rules, scenario }: CaseResult): boolean {
  if (rules.includes(rule) || !scenario) return true;
  return modelsOf(scenario).some((model) => when.model && matchesGlob(model, when.model));
}

/** Gathers, case by case, what a run shows about each entry of a baseline. */
export class EvidenceLog {
  readonly #deviations: readonly Deviation[];
  readonly #spec: Spec;
  readonly #evidence = new Map<string, Evidence>();

  /** `complete` says that the run is the default one. `leftOut` is the golden cases that a filter dropped. */
  constructor(
    deviations: readonly Deviation[],
    spec: Spec,
    complete: boolean,
    leftOut: readonly Pick<CaseResult, "rules">[],
  ) {
    this.#deviations = deviations;
    this.#spec = spec;
    const unfinishedRules = new Set(leftOut.flatMap(({ rules }) => rules));
    for (const { id, rule } of deviations) {
      this.#note(id, unfinishedRules.has(rule) ? "left-out" : complete ? "absent" : "unreached");
    }
  }

  async record(result: CaseResult, played: Scenario | undefined): Promise<void> {
    const { status, suite, mismatches, notes } = result;
    for (const { known } of [...mismatches, ...notes]) if (known) this.#note(known.id, "met");
    const open = this.#deviations.filter(
      ({ id }) => weightier(this.#evidence.get(id)!, "contradicted") === "contradicted",
    );

    if (status === "errored") {
      for (const entry of open) this.#note(entry.id, mightMeet(entry, result) ? "left-out" : "unreached");
    } else if (status === "skipped") {
      for (const entry of open) if (mightMeet(entry, result)) this.#note(entry.id, "unreached");
    } else if (suite === "properties") {
      // A property stops at its first failure, and the scenarios that it did not play might have met any entry.
      if (status === "failed") for (const { id } of open) this.#note(id, "unreached");
    } else if (played) {
      await this.#recordGolden(result, played, open);
    }
  }

  async #recordGolden(result: CaseResult, scenario: Scenario, open: readonly Deviation[]): Promise<void> {
    const { rules, mismatches, notes } = result;
    const explained = [...mismatches, ...notes].filter(({ known }) => known);
    const cited = open.filter(({ rule, onlyIn }) => !onlyIn && rules.includes(rule));
    if (explained.length + cited.length === 0) return;
    const accounts = await accountFor(scenario, this.#spec);

    // A mismatch names the first entry that explains it. A later one that does so too is no less true.
    for (const reported of explained) {
      const mismatch = { ...reported, turn: accounts[reported.step]?.facts ?? reported.turn };
      for (const entry of this.#deviations.filter(({ id }) => this.#evidence.get(id) !== "met")) {
        if (await explains(entry, mismatch, scenario, this.#spec)) this.#note(entry.id, "met");
      }
    }

    const diverged = comparedUpTo(result);
    const compared = accounts.slice(0, diverged + 1);
    for (const entry of cited) {
      if (compared.some(({ facts }) => touches(entry, facts))) this.#note(entry.id, "contradicted");
      else if (diverged < Infinity) this.#note(entry.id, "unreached");
    }
  }

  entries(): BaselineUse["entries"] {
    const reasons = new Map(this.#deviations.map(({ id, reason }) => [id, reason]));
    return [...reasons].map(([id, reason]) => ({ id, reason, evidence: this.#evidence.get(id)! }));
  }

  #note(id: string, evidence: Evidence): void {
    this.#evidence.set(id, weightier(this.#evidence.get(id) ?? evidence, evidence));
  }
}
