import { specFor } from "../../../src/spec/revisions.js";
import { namedBaseline } from "../../baselines/named-baseline.js";
import { readShippedRuns, type ShippedVerdict } from "../../baselines/shipped-runs.js";
import type { CaseResult } from "../../report/report.js";
import type { Check } from "../../runner/check.js";
import { runChecks } from "../../runner/run-checks.js";
import { goldenChecks } from "../../suites/golden/golden-checks.js";
import { loadFixtures } from "../../suites/golden/load-fixtures.js";
import { selectChecks } from "../../suites/select-checks.js";
import { pluginsWith } from "../baseline-plugins.js";
import { openTrial } from "../open-trial.js";
import type { Oracle, Outcome, Outcomes } from "./outcome.js";
import { recordedOutcome } from "./recorded-outcome.js";

export interface OracleSettings {
  fixtures?: string[];
  spec?: string;
  plugin?: string[];
  workers?: number;
  /** Runs releases even where a look-up would do. */
  run?: boolean;
  onProgress: (message: string) => void;
  /** Does some work with a release and then closes it, however the work ends. */
  closeAfter: <Result>(work: () => Promise<Result>, close: () => Promise<void>) => Promise<Result>;
}

const SHIPPED: Record<ShippedVerdict, Outcome> = {
  passed: { result: "passes", source: "shipped-run" },
  known: { result: "fails", source: "shipped-run" },
  skipped: { result: "unknown", source: "shipped-run", reason: "the case is skipped, as without its plugin" },
};

const NOT_APPLICABLE: Outcome = {
  result: "unknown",
  source: "rules",
  reason: "the case does not apply to this release's page; --spec holds every release to one",
};

function outcomeOf({ status, reason }: CaseResult): Outcome {
  if (status === "skipped" || status === "errored") return { result: "unknown", source: "run", reason };
  return { result: status === "passed" ? "passes" : "fails", source: "run" };
}

/** Answers from what ships with thinkcheck, and from real releases. */
export function releaseOracle(settings: OracleSettings): Oracle {
  const { fixtures, spec: revision, plugin = [], workers, onProgress, closeAfter } = settings;
  const ownFixtures = fixtures && loadFixtures(fixtures);
  // What ships was measured under each release's own rules, with no other plugin.
  const mayLookUp = !settings.run && plugin.length === 0 && revision === undefined;
  const shippedRuns = readShippedRuns();

  function knownOutcome(release: string, id: string): Outcome | undefined {
    const fixture = ownFixtures?.find((each) => each.id === id);
    if (fixture) return recordedOutcome(fixture, release);
    const verdict = shippedRuns.find(({ version }) => version === release)?.verdicts.get(id);
    return verdict && SHIPPED[verdict];
  }

  async function checksOn(release: string, ids: readonly string[]): Promise<Check[]> {
    const spec = specFor({ revision, release });
    const checks = ownFixtures ? goldenChecks(ownFixtures, spec) : await selectChecks(spec);
    return checks.filter(({ id }) => ids.includes(id));
  }

  return {
    async lookUp(release, ids) {
      const applicable = new Set((await checksOn(release, ids)).map(({ id }) => id));
      const outcomes: Outcomes = new Map();
      for (const id of ids) {
        const outcome = applicable.has(id) ? mayLookUp && knownOutcome(release, id) : NOT_APPLICABLE;
        if (outcome) outcomes.set(id, outcome);
      }
      return outcomes;
    },

    async run(release, ids) {
      onProgress(`Running OpenClaw ${release}`);
      const checks = await checksOn(release, ids);
      const plugins = pluginsWith("bundled", namedBaseline("bundled", release).plugins, plugin);
      const target = `openclaw@${release}`;
      const trial = await openTrial({ target, spec: revision, plugin: plugins, workers, onProgress });
      const { cases } = await closeAfter(
        () => runChecks(trial, checks),
        () => trial.target.close(),
      );
      return new Map(cases.map((result) => [result.id, outcomeOf(result)]));
    },
  };
}
