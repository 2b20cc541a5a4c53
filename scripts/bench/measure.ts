import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packagePath } from "../../src/package-root.js";
import { scratchPath } from "./inputs.js";

export const CLI = packagePath("dist", "thinkcheck.cjs");

/** One line of the results. */
export interface Row {
  work: string;
  measured: string;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** The milliseconds that a Node process takes. It throws unless the process succeeds. */
export function timeNode(args: string[], options: { input?: string; env?: NodeJS.ProcessEnv } = {}): number {
  // Loading extra certificates doubles bare Node's start, which would flatter every ratio. So would execa's own work.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...options.env };
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { ...options, env, maxBuffer: Infinity });
  if (status !== 0)
    throw new Error(`${args.slice(-8).join(" ")} exited with ${status}\n${stderr.toString()}`);
  return performance.now() - start;
}

/** The time of a CLI process, and what it used itself, without its children. */
export function costOf(
  args: string[],
  options?: Parameters<typeof timeNode>[1],
): { time: number; cpuTime: number; megabytes: number } {
  const file = scratchPath("usage.json");
  const script = `import fs from "node:fs"; process.on("exit", () => fs.writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.resourceUsage())))`;
  const time = timeNode(
    ["--import", `data:text/javascript,${encodeURIComponent(script)}`, CLI, ...args],
    options,
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    readFileSync(file, "utf8"),
  ) as NodeJS.ResourceUsage;
  return { time, cpuTime: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

/** The median time of each command. They take turns, so that a busy moment slows them all alike. */
export function timeInTurns(commands: string[][], rounds: number): number[] {
  const times = Array.from({ length: rounds }, () => commands.map((args) => timeNode(args)));
  return commands.map((_, index) => median(times.map((round) => round[index]!)));
}
