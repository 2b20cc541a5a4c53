import type { Finding } from "../runner/report.js";

/** A finding before it is known which check and model it belongs to. */
export type Fault = Pick<Finding, "severity" | "message" | "level"> & { evidence: string; fix: string };

/** One question about one model. */
export interface Check<Subject> {
  id: string;
  faults(subject: Subject): Fault[];
}

export function findingsOf<Subject>(checks: Check<Subject>[], subject: Subject, model: string): Finding[] {
  return checks.flatMap((check) =>
    check.faults(subject).map((fault) => ({ check: check.id, model, ...fault })),
  );
}
