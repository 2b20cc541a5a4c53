import { join } from "node:path";
import { locateRelease } from "../../conformance/targets/openclaw/install/release.js";
import { writeConfig } from "./inputs.js";
import { CLI, median, timeInTurns, type Row } from "./measure.js";
import { MODEL, timeOneQuestion } from "./one-question.js";
import { timeRun, type TimedRun } from "./time-run.js";

const VERSION = "2026.9.6";
const TARGET = `openclaw@${VERSION}`;
const PLUGIN = "@openclaw/deepseek-provider@2026.9.5";

export const RUN = ["run", "--target", TARGET, "--plugin", PLUGIN];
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

async function questionSeconds(): Promise<number> {
  const release = await locateRelease(TARGET, console.error);
  const times: number[] = [];
  for (let round = 0; round < 3; round++) times.push(await timeOneQuestion(release));
  return median(times) / 1000;
}

function describe({ seconds, gigabytes, cases }: TimedRun): string {
  const played = cases.filter(({ status }) => status !== "skipped").length;
  return `${played} cases, ${seconds.toFixed(0)} s, ${gigabytes.toFixed(1)} GB`;
}

export function againstRows(): Row[] {
  const [time = 0] = timeInTurns([[CLI, ...AGAINST]], 3);
  return [{ work: "resolve --against", measured: `${(time / 1000).toFixed(1)} s` }];
}

export async function wholeRunRows(): Promise<Row[]> {
  return [{ work: `run on ${VERSION}`, measured: describe(await timeRun(CLI, RUN)) }];
}

/** Every model at every level, against a process for each question. */
export async function sweepRows(): Promise<Row[]> {
  const question = await questionSeconds();
  const run = await timeRun(CLI, [...RUN, "--filter", "table/**"]);
  const turns = run.cases.filter(({ sent = [] }) => sent.length > 0).length;
  const lead = (turns * question) / run.seconds;
  return [
    { work: "one `openclaw agent --local` question", measured: `${question.toFixed(1)} s` },
    {
      work: `the table on ${VERSION}`,
      measured: `${describe(run)}: ${turns} turns, at ${lead.toFixed(1)}x that rate`,
    },
  ];
}

/** Runs the fixtures of another built checkout with its code and then with this one's. */
export async function comparisonRows(checkout: string): Promise<Row[]> {
  const args = [...RUN, "--fixtures", join(checkout, "fixtures")];
  const before = await timeRun(join(checkout, "dist", "thinkcheck.cjs"), args);
  const after = await timeRun(CLI, args);
  const earlier = new Map(before.cases.map(({ id, status }) => [id, status]));
  for (const { id, status } of after.cases) if (earlier.get(id) === status) earlier.delete(id);
  return [
    { work: "the other checkout, on its fixtures", measured: describe(before) },
    {
      work: "this checkout, on the same",
      measured: `${describe(after)}: ${(before.seconds / after.seconds).toFixed(2)}x as fast`,
    },
    { work: "cases with another verdict, or none", measured: [...earlier.keys()].join(", ") || "none" },
  ];
}
