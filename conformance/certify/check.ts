import type { Finding } from "../report/report.js";

/** A finding before it is known which check and model it belongs to. */
export type Defect = Pick<Finding, "severity" | "message" | "level"> & { evidence: string; fix: string };

/** One question about one model. */
export interface ModelCheck<Subject> {
  id: string;
  faults(subject: Subject): Defect[];
}

export function findingsOf<Subject>(
  checks: ModelCheck<Subject>[],
  subject: Subject,
  model: string,
): Finding[] {
  return checks.flatMap((check) =>
    check.faults(subject).map((fault) => ({ check: check.id, model, ...fault })),
  );
}
