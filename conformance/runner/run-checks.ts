import { setImmediate } from "node:timers/promises";
import pMap from "p-map";
import type { Scenario } from "../protocol/scenario.js";
import type { Target } from "../targets/target.js";
import type { Check, Trial } from "./check.js";
import { SharedPlays } from "./shared-plays.js";
import { summarizeCases, type CaseResult, type RunReport } from "../report/report.js";

export function bySetup(a: Pick<Check, "setupKey">, b: Pick<Check, "setupKey">): number {
  return a.setupKey < b.setupKey ? -1 : Number(a.setupKey > b.setupKey);
}

/** What was seen of one check while it ran. */
interface Trace {
  /** The last scenario that it played, if it played one. */
  played?: Scenario;
  /** How long it took, without the wait for its turn on the target. */
  milliseconds: number;
}

/** Notes the scenario, and leaves the wait for it out of the check's time. */
function waitedFor<Result>(scenario: Scenario, trace: Trace, wait: () => Promise<Result>): Promise<Result> {
  const start = performance.now();
  trace.played = scenario;

  return wait().finally(() => (trace.milliseconds -= performance.now() - start));
}

function watched(target: Target, trace: Trace): Target {
  const open: Target["open"] = (scenario, ...rest) =>
    waitedFor(scenario, trace, async () => {
      // A target in this process may never wait for anything, and Ctrl-C is only heard between turns of the event loop.
      await setImmediate();
      return target.open(scenario, ...rest);
    });
  return new Proxy(target, {
    get(_, key: keyof Target) {
      const value = key === "open" ? open : target[key];
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/** The trial as one check has it. Plays are shared only on a target that has many scenarios waiting. */
function tracedTrial(trial: Trial, trace: Trace, plays: SharedPlays): Trial {
  const target = watched(trial.target, trace);
  if (!target.expectMany) return { ...trial, target };

  const play: Trial["play"] = (scenario) => {
    if (!plays.has(scenario)) return plays.play(target, scenario);

    return waitedFor(scenario, trace, () => plays.play(target, scenario));
  };
  return { ...trial, target, play };
}

function concurrencyFor(checks: readonly Check[], target: Target): number {
  const scenarios = checks.reduce((sum, { suite }) => sum + (suite === "golden" ? 1 : target.defaultRuns), 0);
  return target.expectMany?.(scenarios) ?? target.concurrency;
}

/** Runs checks on a target. The report lists them in the order given, however they were scheduled. */
export async function runChecks(
  trial: Trial,
  checks: readonly Check[],
  onResult?: (result: CaseResult, trace: Trace) => void | Promise<void>,
): Promise<RunReport> {
  const { target, spec } = trial;
  const results = new Map<Check, CaseResult>();
  const plays = new SharedPlays();
  const runOne = async (check: Check): Promise<void> => {
    const trace: Trace = { milliseconds: 0 };
    const start = performance.now();
    const verdict = await check.run(tracedTrial(trial, trace, plays));
    trace.milliseconds += performance.now() - start;
    const result = { id: check.id, suite: check.suite, rules: check.rules, ...verdict };
    results.set(check, result);
    await onResult?.(result, trace);
  };
  await pMap(checks.toSorted(bySetup), runOne, { concurrency: concurrencyFor(checks, target) });
  const cases = checks.map((check) => results.get(check)!);
  return {
    spec: spec.revision,
    target: target.name,
    release: target.release,
    summary: summarizeCases(cases),
    cases,
  };
}
