import { execa, execaSync } from "execa";
import { readReport } from "../../conformance/report/report-file.js";
import type { ReportedCase } from "../../conformance/report/report.js";
import { scratchPath } from "./inputs.js";

export interface TimedRun {
  seconds: number;
  /** The most resident memory of all its processes together. */
  gigabytes: number;
  cases: ReportedCase[];
}

function treeGigabytes(root: number | undefined): number {
  const { stdout } = execaSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { lines: true });
  const rows = stdout.map((line) => line.trim().split(/\s+/).map(Number));
  const kilobytesOf = (top: number | undefined): number =>
    rows.reduce((sum, [pid, parent, size = 0]) => {
      if (pid === top) return sum + size;
      return parent === top ? sum + kilobytesOf(pid) : sum;
    }, 0);
  return kilobytesOf(root) / 2 ** 20;
}

/** Times a whole `thinkcheck run`. Its cases may fail, but it has to finish. */
export async function timeRun(cli: string, args: string[]): Promise<TimedRun> {
  const file = scratchPath("run.json");
  const run = execa(process.execPath, [cli, ...args, "--reporter", `json=${file}`], { reject: false });
  let gigabytes = 0;
  const sampler = setInterval(() => (gigabytes = Math.max(gigabytes, treeGigabytes(run.pid))), 1000);
  const { exitCode, durationMs, stderr } = await run;
  clearInterval(sampler);
  if (exitCode !== 0 && exitCode !== 1) throw new Error(`${cli} exited with ${exitCode}\n${stderr}`);
  return { seconds: durationMs / 1000, gigabytes, cases: readReport(file).report.cases };
}
