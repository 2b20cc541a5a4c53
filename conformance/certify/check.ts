import type { Finding } from "../report/report.js";

/** A finding before it is known which check and model it belongs to. */
export type Defect = Pick<Finding, "severity" | "message" | "level" | "snippet"> & {
  evidence: string;
  fix: string;
};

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
  return checks.flatMap((check) => {
    // A conversation can show one fault of a level in several of its requests.
    const alike = Map.groupBy(check.faults(subject), ({ level, message }) => `${level} ${message}`);
    return [...alike.values()].flatMap(([fault]) => (fault ? [{ check: check.id, model, ...fault }] : []));
  });
}
