import { execaSync } from "execa";
import { packagePath } from "../../conformance/package-root.js";

export const CLI = packagePath("dist", "thinkcheck.cjs");

/** One line of the results. */
export interface Row {
  work: string;
  measured: string;
  goal: string;
  met: boolean;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** The milliseconds that a Node process takes. It throws unless the process succeeds. */
export function timeNode(args: string[], input?: string): number {
  // Loading extra certificates doubles bare Node's start, which would flatter every ratio.
  return execaSync(process.execPath, args, {
    input,
    stdout: "ignore",
    env: { NODE_EXTRA_CA_CERTS: undefined },
  }).durationMs;
}

/** The median time of each command. They take turns, so that a busy moment slows them all alike. */
export function timeInTurns(commands: string[][], rounds: number): number[] {
  const times = Array.from({ length: rounds }, () => commands.map((args) => timeNode(args)));
  return commands.map((_, index) => median(times.map((round) => round[index]!)));
}
