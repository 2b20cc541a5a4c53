import type { Mismatch } from "../comparison/expectation.js";
import { createReport, type Report, type ReportedCase } from "../runner/report.js";
import { loadBaseline } from "./baseline-file.js";
import type { Deviation } from "./deviation.js";
import { editBaseline, type BaselineEdit } from "./edit-baseline.js";
import { deviationFor, namerFor } from "./new-entries.js";

export interface BaselineUpdate {
  /** The run as the updated baseline sees it. */
  report: Report;
  added: number;
  removed: number;
}

/** Adds an entry for each failure of a run and removes the stale ones. An errored case gets no entry. */
export function updateBaseline(file: string, report: Report, header: BaselineEdit["header"]): BaselineUpdate {
  const name = namerFor(loadBaseline(file, { update: true }));
  const added = new Map<string, Deviation>();

  function explained(mismatch: Mismatch): Mismatch {
    if (mismatch.known) return mismatch;
    const draft = deviationFor(mismatch);
    const key = JSON.stringify(draft);
    const entry = added.get(key) ?? {
      id: name(mismatch.rule, mismatch.turn.model, mismatch.turn.askedLevel),
      ...draft,
    };
    added.set(key, entry);
    return { ...mismatch, known: { id: entry.id, reason: entry.reason } };
  }

  const cases = report.cases.map((result): ReportedCase =>
    result.status === "failed" && result.mismatches.some(({ known }) => !known)
      ? { ...result, status: "known", mismatches: result.mismatches.map(explained) }
      : result,
  );
  const stale = new Set(report.stale.map(({ id }) => id));
  editBaseline(file, { header, deviations: { remove: ({ id }) => stale.has(id), add: [...added.values()] } });

  const met = [...added.values()].map(({ id, reason }) => ({ id, reason, evidence: "met" as const }));
  const targets = report.targets.map((target) => {
    const kept = target.baseline?.entries.filter(({ id }) => !stale.has(id)) ?? [];
    return { ...target, baseline: { file, entries: [...kept, ...met] } };
  });
  return {
    report: createReport({ ...report, targets, cases, stale: [] }),
    added: added.size,
    removed: stale.size,
  };
}
