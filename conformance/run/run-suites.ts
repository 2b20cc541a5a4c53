import { createHash } from "node:crypto";
import { EvidenceLog } from "../baselines/evidence.js";
import { staleEntries } from "../report/stale-entries.js";
import type { Knowledge } from "../baselines/explain-violations.js";
import { selectChecks, type Selection } from "../suites/select-checks.js";
import type { Check, Trial } from "../runner/check.js";
import { commandLine, flagged } from "../text/command-line.js";
import { payloadsOf } from "../report/payloads.js";
import {
  createReport,
  type CaseResult,
  type Report,
  type ReportedCase,
  type Shard,
} from "../report/report.js";
import { runChecks } from "../runner/run-checks.js";
import { shardPositions } from "../runner/shard.js";

/** The options of `thinkcheck run` that decide its result, as the user gave them. */
export interface RunSettings extends Selection {
  spec?: string;
  plugin?: string[];
  baseline?: string;
  shard?: Pick<Shard, "index" | "count">;
}

function reported(result: CaseResult, { target, strict }: Trial, settings: RunSettings): ReportedCase {
  const { id, status, mismatches, notes, seed, runs } = result;
  if (status !== "errored" && mismatches.length + notes.length === 0)
    return { target: target.name, ...result };
  const rerun = commandLine([
    "thinkcheck",
    "run",
    ...flagged("--target", target.name),
    ...flagged("--plugin", ...(settings.plugin ?? [])),
    ...flagged("--spec", settings.spec),
    ...flagged("--fixtures", settings.fixtures),
    // Without its baseline a property would stop at an earlier, known fault.
    ...flagged("--baseline", settings.baseline),
    ...(strict ? ["--strict"] : []),
    ...flagged("--filter", id),
    ...flagged("--seed", seed),
    ...flagged("--runs", runs || undefined),
  ]);
  return { target: target.name, ...result, rerun };
}

async function goldenLeftOut(
  trial: Trial,
  chosen: readonly Check[],
  settings: RunSettings,
): Promise<Check[]> {
  if (trial.deviations.length === 0 || !settings.filter?.length || settings.suite === "properties") return [];
  const ids = new Set(chosen.map(({ id }) => id));
  const all = await selectChecks(trial.spec, { suite: "golden", fixtures: settings.fixtures });
  return all.filter(({ id }) => !ids.has(id));
}

function shardOf(
  checks: readonly Check[],
  trial: Trial,
  { shard, seed, runs }: RunSettings,
): Shard | undefined {
  if (!shard) return undefined;
  const plan = JSON.stringify([checks.map(({ id }) => id), seed, runs, trial.strict, trial.deviations]);
  return {
    ...shard,
    plan: createHash("sha256").update(plan).digest("hex").slice(0, 16),
    positions: shardPositions(checks, shard.index, shard.count),
  };
}

/** A run whose checks are chosen. A test framework can run them one at a time. */
export interface RunPlan {
  checks: Check[];
  run(checks: readonly Check[], onResult?: (result: CaseResult) => void): Promise<ReportedCase[]>;
  /** The report, once every check has run. */
  report(cases: ReportedCase[]): Report;
}

export async function planRun(trial: Trial, settings: RunSettings): Promise<RunPlan> {
  const { target, spec, deviations } = trial;
  const { suite, filter, fixtures, seed, runs } = settings;
  const selected = await selectChecks(spec, { suite, filter, fixtures, seed, runs });
  const shard = shardOf(selected, trial, settings);

  // Other seeds or counts give other scenarios, so only the default run can be expected to meet every entry.
  const complete = [suite, filter?.[0], fixtures, seed, runs].every((setting) => setting === undefined);
  const evidence = new EvidenceLog(
    deviations,
    spec,
    complete,
    await goldenLeftOut(trial, selected, settings),
  );
  return {
    checks: shard?.positions.map((position) => selected[position]!) ?? selected,
    async run(checks, onResult) {
      const { cases } = await runChecks(trial, checks, async (result, played) => {
        await evidence.record(result, played);
        onResult?.(result);
      });
      return cases.map((result) => reported(result, trial, settings));
    },
    report(cases) {
      const file = settings.baseline;
      const baseline = file === undefined ? undefined : { file, entries: evidence.entries() };
      return createReport({
        command: "run",
        shard,
        targets: [{ name: target.name, spec: spec.revision, release: target.release, baseline }],
        // Another shard may meet an entry that this one does not.
        stale: shard ? [] : staleEntries(baseline),
        payloads: payloadsOf(cases),
        cases,
      });
    },
  };
}

/** Selects the checks, runs them and holds the results to the baseline. */
export async function runSuites(
  trial: Trial & Knowledge,
  settings: RunSettings,
  onResult?: (result: CaseResult, total: number) => void,
): Promise<Report> {
  const plan = await planRun(trial, settings);
  return plan.report(await plan.run(plan.checks, (result) => onResult?.(result, plan.checks.length)));
}
