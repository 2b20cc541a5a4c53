import type { Mismatch } from "../comparison/expectation.js";
import { fieldMatches } from "../../src/releases/field-value.js";
import { createReport, type Report } from "../report/report.js";
import { loadBaseline } from "./baseline-file.js";
import { touches, type Deviation } from "../../src/releases/deviation.js";
import { editBaseline, type BaselineEdit } from "./edit-baseline.js";
import { deviationFor, namerFor, type Namer } from "./new-entries.js";

/**
 * Makes an entry for each failure as a run meets it. A property then goes on past its first failure, so one
 * run records all that the next will meet. An errored case has no mismatch, and so gets no entry.
 */
export class BaselineUpdate {
  readonly added: Deviation[] = [];
  readonly #file: string;
  readonly #name: Namer;

  constructor(file: string) {
    this.#file = file;
    this.#name = namerFor(loadBaseline(file, { update: true }));
  }

  readonly learn = (mismatch: Mismatch): Deviation => {
    const { rule, turn, field, actual } = mismatch;
    const earlier = this.added.find((entry) => {
      const { fields = {} } = entry.instead;
      return (
        Object.hasOwn(fields, field) && fieldMatches(actual, fields[field]) && touches(entry, turn, rule)
      );
    });
    if (!earlier) this.added.push(deviationFor(mismatch, this.#name));
    return earlier ?? this.added.at(-1)!;
  };

  /** Writes the new entries, removes the stale ones, and gives the run as the baseline now sees it. */
  save(report: Report, header: BaselineEdit["header"]): Report {
    const stale = new Set(report.stale.map(({ id }) => id));
    const golden = report.cases.filter(({ suite }) => suite === "golden");
    const metInGolden = new Set(golden.flatMap(({ mismatches }) => mismatches.map(({ known }) => known?.id)));
    const add = this.added.map((entry) =>
      metInGolden.has(entry.id) ? entry : { ...entry, onlyIn: "properties" },
    );
    editBaseline(this.#file, { header, deviations: { remove: ({ id }) => stale.has(id), add } });

    const met = this.added.map(({ id, reason }) => ({ id, reason, evidence: "met" as const }));
    const targets = report.targets.map((target) => {
      const kept = target.baseline?.entries.filter(({ id }) => !stale.has(id)) ?? [];
      return { ...target, baseline: { file: this.#file, entries: [...kept, ...met] } };
    });
    return createReport({ ...report, targets, stale: [] });
  }
}
