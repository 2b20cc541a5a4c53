import { execaSync } from "execa";
import { locateRelease } from "../../conformance/targets/openclaw/install/release.js";
import { runChecks } from "../../conformance/runner/run-checks.js";
import { selectChecks } from "../../conformance/suites/select-checks.js";
import { openTarget } from "../../conformance/targets/open-target.js";
import type { Target } from "../../conformance/targets/target.js";
import { bundledBaseline, readBaseline } from "../../conformance/baselines/baseline-file.js";
import { writeConfig } from "./inputs.js";
import { CLI, median, timeInTurns, type Row } from "./measure.js";
import { MODEL, timeOneQuestion } from "./one-question.js";

const VERSION = "2026.9.6";
const TARGET = `openclaw@${VERSION}`;
const PLUGIN = "@openclaw/deepseek-provider@2026.9.5";

export const RUN = ["run", "--target", TARGET, "--plugin", PLUGIN, "--baseline", "bundled"];
export const AGAINST = [
  "resolve",
  "-c",
  writeConfig(0),
  "-m",
  MODEL,
  "--against",
  TARGET,
  "/think high hello",
];

export async function questionMilliseconds(): Promise<number> {
  const release = await locateRelease(TARGET, console.error);
  const times: number[] = [];
  for (let round = 0; round < 3; round++) times.push(await timeOneQuestion(release));
  return median(times);
}

/** The resident memory of this process and all below it. */
function treeGigabytes(): number {
  const rows = execaSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { lines: true }).stdout.map((line) =>
    line.trim().split(/\s+/).map(Number),
  );
  const sizeOf = (root: number): number =>
    rows.reduce(
      (sum, [pid, parent, size]) => sum + (pid === root ? size! : parent === root ? sizeOf(pid!) : 0),
      0,
    );
  return sizeOf(process.pid) / 2 ** 20;
}

/** The same target, telling of each step in which it calls a model. */
function reportingTurns(target: Target, onTurn: () => void): Target {
  return {
    ...target,
    async open(scenario, providerFetch) {
      let calls = 0;
      const player = await target.open(scenario, (request) => {
        if (request.method === "POST" && calls++ === 0) onTurn();
        return providerFetch(request);
      });
      return {
        end: async () => player.end?.(),
        step: (step) => player.step(step).finally(() => (calls = 0)),
      };
    },
  };
}

export async function wholeRunRows(question: number): Promise<Row[]> {
  const start = performance.now();
  let turns = 0;
  let gigabytes = 0;
  const sampler = setInterval(() => (gigabytes = Math.max(gigabytes, treeGigabytes())), 1000);
  const { target, spec } = await openTarget(TARGET, { plugins: [PLUGIN] });
  const deviations = readBaseline(bundledBaseline(VERSION));
  const trial = { target: reportingTurns(target, () => turns++), spec, deviations, strict: false };
  const { summary } = await runChecks(trial, await selectChecks(spec)).finally(() => target.close());
  clearInterval(sampler);
  const time = performance.now() - start;
  const lead = (turns * question) / time;
  return [
    {
      work: `run on ${VERSION}`,
      measured: `${(time / 1000).toFixed(0)} s, ${gigabytes.toFixed(1)} GB, ${summary.failed + summary.errored} cases not as in the baseline`,
      goal: "360 s, 4 GB",
      met: time < 360_000 && gigabytes < 4 && summary.failed + summary.errored === 0,
    },
    {
      work: `model turns on ${VERSION}`,
      measured: `${turns} turns, ${lead.toFixed(1)}x the rate of a process per question (${(question / 1000).toFixed(1)} s each)`,
      goal: "20x",
      met: lead >= 20,
    },
  ];
}

export function againstRows(question: number): Row[] {
  const time = timeInTurns([[CLI, ...AGAINST]], 3)[0]!;
  const measured = `${(time / 1000).toFixed(1)} s, ${(time / question).toFixed(2)}x a question`;
  return [{ work: "resolve --against", measured, goal: "1.2x", met: time <= 1.2 * question }];
}
