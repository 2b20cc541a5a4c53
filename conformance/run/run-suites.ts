import { createHash } from "node:crypto";
import { SlowPatternError } from "../../src/releases/pattern.js";
import { lostCases, type CoveredRun } from "../baselines/coverage.js";
import { EvidenceLog } from "../baselines/evidence.js";
import { staleEntries } from "../report/stale-entries.js";
import type { Knowledge } from "../baselines/explain-violations.js";
import type { NamedBaseline } from "../baselines/named-baseline.js";
import { selectChecks, type Selection } from "../suites/select-checks.js";
import type { Check, Trial } from "../runner/check.js";
import { commandLine, flagged } from "../../src/command-line.js";
import { modelsOf } from "../protocol/scenario.js";
import { payloadsOf } from "../report/payloads.js";
import { createReport } from "../report/create-report.js";
import type { CaseResult, Report, ReportedCase, Shard } from "../report/report.js";
import { runChecks } from "../runner/run-checks.js";
import { shardPositions } from "../runner/shard.js";
import { located } from "./locate-pattern.js";

/** The options of `thinkcheck run` that decide its result, as the user gave them. */
export interface RunSettings extends Selection {
  spec?: string;
  plugin?: string[];
  baseline?: string;
  shard?: Pick<Shard, "index" | "count">;
}

/** A trial, with all that its baseline says. */
export type HeldTrial = Trial & Knowledge & Partial<Pick<NamedBaseline, "checked" | "borrowedFrom">>;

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
    ...flagged("--fixtures", ...[settings.fixtures].flat()),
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
  { target, strict, deviations, checked = [] }: HeldTrial,
  { shard, seed, runs }: RunSettings,
): Shard | undefined {
  if (!shard) return undefined;
  const plan = JSON.stringify([
    checks.map(({ id }) => id),
    seed,
    runs,
    strict,
    deviations,
    checked,
    target.plugins,
  ]);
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
  /** How long each check has taken. */
  seconds: ReadonlyMap<string, number>;
  /** What these results say about the coverage that a baseline records. */
  coveredBy(cases: readonly CaseResult[], file: string): CoveredRun;
  /** The report, once every check has run. */
  report(cases: ReportedCase[]): Report;
}

export async function planRun(trial: HeldTrial, settings: RunSettings): Promise<RunPlan> {
  const { target, spec, deviations, borrowedFrom } = trial;
  const { suite, filter, fixtures, seed, runs } = settings;
  const selected = await selectChecks(spec, { suite, filter, fixtures, seed, runs });
  if (target.capabilities.models)
    (await import("../suites/declared-models.js")).assertModelsArePlayed(target, fixtures);
  const shard = shardOf(selected, trial, settings);

  // Other seeds or counts give other scenarios, so only the default run can be expected to meet every entry.
  const complete = [suite, filter?.[0], fixtures, seed, runs].every((setting) => setting === undefined);
  const evidence = new EvidenceLog(
    deviations,
    spec,
    complete,
    await goldenLeftOut(trial, selected, settings),
  );
  const seconds = new Map<string, number>();
  const checks = shard?.positions.map((position) => selected[position]!) ?? selected;

  // One shard speaks for the cases that are gone.
  const knowsAll =
    !filter?.length && (suite === undefined || fixtures !== undefined) && (shard?.index ?? 1) === 1;
  const allIds = knowsAll ? selected.map(({ id }) => id) : undefined;
  const coveredBy: RunPlan["coveredBy"] = (cases, file) => ({ file, fixtures, allIds, cases });

  return {
    checks,
    seconds,
    coveredBy,
    async run(some, onResult) {
      const models = new Map<string, string[]>();
      const { cases } = await runChecks(trial, some, async (result, { played, milliseconds }) => {
        seconds.set(result.id, milliseconds / 1000);
        await evidence.record(result, played);
        if (played && result.suite === "golden") models.set(result.id, [...new Set(modelsOf(played))]);
        onResult?.(result);
      }).catch((error: unknown) => {
        throw error instanceof SlowPatternError ? located(error, settings) : error;
      });
      return cases.map((result) => ({ ...reported(result, trial, settings), models: models.get(result.id) }));
    },
    report(cases) {
      const file = settings.baseline;
      const baseline = file === undefined ? undefined : { file, borrowedFrom, entries: evidence.entries() };
      return createReport({
        command: "run",
        shard,
        targets: [
          {
            name: target.name,
            spec: spec.revision,
            release: target.release,
            plugins: target.plugins,
            baseline,
          },
        ],
        // Another shard may meet an entry that this one does not.
        stale: shard ? [] : staleEntries(baseline),
        lost: file === undefined ? [] : lostCases(trial.checked ?? [], coveredBy(cases, file)),
        payloads: payloadsOf(cases),
        cases,
      });
    },
  };
}

/** Selects the checks, runs them and holds the results to the baseline. */
export async function runSuites(trial: HeldTrial, settings: RunSettings): Promise<Report> {
  const plan = await planRun(trial, settings);
  return plan.report(await plan.run(plan.checks));
}
