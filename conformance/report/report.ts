import type { JsonObject } from "../../src/json.js";
import type { RevisionId } from "../../src/spec/revisions.js";
import type { RuleId } from "../../src/spec/rules.js";
import type { Mismatch } from "../comparison/expectation.js";
import type { Scenario } from "../protocol/scenario.js";
import type { Harm } from "./harm.js";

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
  /** Differences from `practice` rules that leave the amount of thinking as it is. Under `--strict` they are mismatches. */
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

/** What one target did with a list of checks. */
export interface RunReport {
  spec: RevisionId;
  target: string;
  /** The OpenClaw version under test. */
  release?: string;
  summary: Record<Status, number>;
  cases: CaseResult[];
}

export const REPORT_VERSION = 1;

export const SEVERITIES = ["error", "warning", "note"] as const;

/** Something that `certify` found. */
export interface Finding {
  check: string;
  severity: (typeof SEVERITIES)[number];
  message: string;
  target?: string;
  model?: string;
  level?: string;
  evidence?: string;
  fix?: string;
  /** Text to paste where `fix` says. */
  snippet?: string;
  /** The reason of the baseline entry that accepts it. */
  waived?: string;
}

/** The check that holds a request to a baseline's record of it. */
export const PAYLOAD_CHANGED = "payload-changed";

/** One cell of the table of models against levels. */
export interface Payload extends Omit<Sent, "step"> {
  target: string;
}

/** A baseline entry that no longer describes the target. */
export interface StaleEntry {
  id: string;
  reason: string;
  /** The baseline, as the user named it. */
  file: string;
  /** In a report of several runs. */
  target?: string;
}

/** A case that a baseline records as checked, and that the run did not check. */
export interface LostCase {
  id: string;
  /** Why it was not checked. */
  reason: string;
  /** The baseline, as the user named it. */
  file: string;
  /** In a report of several runs. */
  target?: string;
}

/**
 * What a run learnt about a baseline entry. Where cases or shards disagree, the earliest in this list holds.
 * - `met`: the target deviated as the entry says.
 * - `left-out`: a case of its rule was filtered out or errored, and the deviation may show there.
 * - `contradicted`: a case of its rule reached a turn that it covers, and did not meet it.
 * - `unreached`: no such turn was judged: the run was partial, or a case was skipped or stopped early.
 * - `absent`: the run was complete, and never met it.
 */
export const EVIDENCE = ["met", "left-out", "contradicted", "unreached", "absent"] as const;

export type Evidence = (typeof EVIDENCE)[number];

export interface BaselineUse {
  file: string;
  /** The release whose bundled baseline stood in, because the target's has none. */
  borrowedFrom?: string;
  entries: { id: string; reason: string; evidence: Evidence }[];
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
  /** The same for every shard of one run. */
  plan: string;
  /** Where each of this shard's cases stands in the whole run. */
  positions: number[];
}

export interface ReportedTarget {
  /** Unique within a report. */
  name: string;
  spec: RevisionId;
  /** The OpenClaw version under test. */
  release?: string;
  /** The plugins that were added to it, each as `NAME@VERSION`. */
  plugins?: string[];
  /** For `certify --profile-only`: how many models had their profile checked. No request was sent. */
  profilesOnly?: number;
  baseline?: BaselineUse;
}

export interface ReportedCase extends CaseResult {
  target: string;
  /** The models that a golden case played. */
  models?: string[];
  /** A command that runs it again, if it has mismatches or notes or errored. */
  rerun?: string;
}

/** One cause of failures, as a JSON report has it. */
export interface Problem {
  /** Unique within a report. */
  id: string;
  title: string;
  harm: Harm;
  /** The rule that the example breaks or was to check. For `certify`, the check. */
  rule: string;
  target?: string;
  /** The example comes first. For `certify`, each is a model, with its level where it has one. */
  cases: string[];
  /** Why OpenClaw does this, if it looks like a known deviation of the release. */
  likelyCause?: string;
}

/** What every reporter is given, and what `--reporter json` writes. */
export interface Report {
  version: typeof REPORT_VERSION;
  command: "run" | "certify";
  /** The first target's revision. */
  spec: RevisionId;
  /** The plugin that was certified. */
  subject?: string;
  shard?: Shard;
  targets: ReportedTarget[];
  summary: Record<Status, number>;
  /** Worst first. */
  problems: Problem[];
  findings: Finding[];
  stale: StaleEntry[];
  lost: LostCase[];
  payloads: Payload[];
  cases: ReportedCase[];
}

export function summarizeCases(cases: readonly CaseResult[]): Record<Status, number> {
  const summary = { passed: 0, failed: 0, known: 0, skipped: 0, errored: 0 };
  for (const { status } of cases) summary[status]++;
  return summary;
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}
