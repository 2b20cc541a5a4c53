import type { JsonObject } from "../../src/json.js";
import type { RevisionId } from "../../src/spec/revisions.js";
import type { RuleId } from "../../src/spec/rules.js";
import type { Mismatch } from "../comparison/expectation.js";
import type { Scenario } from "../protocol/scenario.js";

export const STATUSES = ["passed", "failed", "known", "skipped", "errored"] as const;

export type Status = (typeof STATUSES)[number];

export type Suite = "golden" | "properties";

/** The thinking and speed fields of one captured request. */
export interface Sent {
  step: number;
  model: string;
  /** The level that was asked for, before any remap. */
  level: string;
  fields: JsonObject;
}

/** How one scenario went. */
export interface Verdict {
  status: Status;
  /** Unless it passed without notes. */
  scenario?: Scenario;
  mismatches: Mismatch[];
  /** Differences from `practice` rules. Under `--strict` they are mismatches. */
  notes: Mismatch[];
  /** Why it was skipped, or what went wrong when it errored. */
  reason?: string;
  sent?: Sent[];
}

export interface CaseResult extends Verdict {
  id: string;
  suite: Suite;
  rules: RuleId[];
  /** For a property: what reproduces it, and how many scenarios were checked. */
  seed?: number;
  runs?: number;
}

export interface RunReport {
  spec: RevisionId;
  target: string;
  /** The OpenClaw version under test. */
  release?: string;
  summary: Record<Status, number>;
  cases: CaseResult[];
}

export function summarizeCases(cases: readonly CaseResult[]): Record<Status, number> {
  const summary = { passed: 0, failed: 0, known: 0, skipped: 0, errored: 0 };
  for (const { status } of cases) summary[status]++;
  return summary;
}
