import { mkdirSync, writeFileSync } from "node:fs";
import type * as Inspector from "node:inspector";
import { join } from "node:path";

const SAMPLE_MICROSECONDS = 5000;

/** Samples this thread from now on. Gives the function that saves the profile into the folder. */
export function startProfiler(folder: string): () => void {
  mkdirSync(folder, { recursive: true });
  // A Node that is built without the inspector cannot even import it.
  const session = new (process.getBuiltinModule("node:inspector") as typeof Inspector).Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  session.post("Profiler.start");
  return () =>
    session.post("Profiler.stop", (_error, { profile }) =>
      writeFileSync(join(folder, `${process.pid}.cpuprofile`), JSON.stringify(profile)),
    );
}
