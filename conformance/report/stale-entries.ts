import { EVIDENCE, type BaselineUse, type Evidence, type StaleEntry } from "./report.js";

export function weightier(a: Evidence, b: Evidence): Evidence {
  return EVIDENCE.indexOf(a) <= EVIDENCE.indexOf(b) ? a : b;
}

export function staleEntries(baseline: BaselineUse | undefined): StaleEntry[] {
  return (baseline?.entries ?? [])
    .filter(({ evidence }) => evidence === "contradicted" || evidence === "absent")
    .map(({ id, reason }) => ({ id, reason, file: baseline!.file }));
}
