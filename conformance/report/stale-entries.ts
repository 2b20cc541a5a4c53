import { EVIDENCE, type BaselineUse, type Evidence, type StaleEntry } from "./report.js";

export function weightier(a: Evidence, b: Evidence): Evidence {
  return EVIDENCE.indexOf(a) <= EVIDENCE.indexOf(b) ? a : b;
}

/** The entries that the run showed not to describe the target. */
export function disprovedEntries({ entries }: BaselineUse): BaselineUse["entries"] {
  return entries.filter(({ evidence }) => evidence === "contradicted" || evidence === "absent");
}

/** A borrowed baseline has none: it was never said to describe this release, and a fix must not fail the run. */
export function staleEntries(baseline: BaselineUse | undefined): StaleEntry[] {
  if (!baseline || baseline.borrowedFrom) return [];
  return disprovedEntries(baseline).map(({ id, reason }) => ({ id, reason, file: baseline.file }));
}
