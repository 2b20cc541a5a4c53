import { setTimeout } from "node:timers/promises";
import { convertProcessSignalToExitCode } from "node:util";
import { SIGNALS } from "../conformance/sandbox/signals.js";

/** How long a target has to stop by itself. After that, its exit handlers end what is left. */
const GRACE_MS = 3000;

/** Does some work and then calls `close`. A signal calls it too, and ends the process before the work can go on. */
export async function closeAfter<Result>(
  work: () => Promise<Result>,
  close: () => Promise<void>,
): Promise<Result> {
  let exiting: Promise<never> | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    const exit = (): never => process.exit(convertProcessSignalToExitCode(signal));
    if (exiting) exit();
    exiting = Promise.race([close(), setTimeout(GRACE_MS)]).then(exit, exit);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work();
  } finally {
    // Cases that broke because the target was closed under them must not reach a report.
    await (exiting ?? close());
    await exiting;
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
