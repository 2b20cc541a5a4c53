import { ChildProcess } from "node:child_process";
import { basename, join } from "node:path";
import threads from "node:worker_threads";
import { nativeBinding, type NativeClass, type ReportBlocked } from "./bindings.js";
import { POLICY_VARIABLE, type SandboxPolicy } from "./contract.js";

interface Launch {
  file: string;
  args: string[];
  envPairs?: string[];
}

/** Lets this thread start only Node and worker threads, each under the same guards. */
export function denyPrograms(policy: SandboxPolicy, report: ReportBlocked): void {
  const preload = ["--require", policy.preload];
  const standIns = new Map(Object.entries(policy.standIns));
  const policyText = JSON.stringify({ ...policy, nested: true });

  function confine(launch: Launch): Launch {
    const standIn = standIns.get(basename(launch.file, ".exe"));
    if (!standIn && launch.file !== process.execPath) {
      report(`run ${[basename(launch.file), ...launch.args.slice(1)].join(" ")}`);
      // Callers cope best with a program that is not installed.
      return { ...launch, file: join(policy.home, "blocked", basename(launch.file)) };
    }
    const inherited = (launch.envPairs ?? []).filter((pair) => !pair.startsWith(`${POLICY_VARIABLE}=`));
    return {
      ...launch,
      file: process.execPath,
      args: [process.execPath, ...preload, ...(standIn ?? []), ...launch.args.slice(1)],
      envPairs: [...inherited, `${POLICY_VARIABLE}=${policyText}`],
    };
  }

  const starters = [(ChildProcess as unknown as NativeClass).prototype, nativeBinding("spawn_sync")];
  for (const starter of starters as { spawn(this: unknown, launch: Launch): unknown }[]) {
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its own `this` below.
    const { spawn } = starter;
    starter.spawn = function (launch): unknown {
      return spawn.call(this, confine(launch));
    };
  }

  // It would replace this process with any program, guards and all.
  Reflect.deleteProperty(process, "execve");

  threads.setEnvironmentData(POLICY_VARIABLE, policyText);
  threads.Worker = class extends threads.Worker {
    constructor(file: string | URL, options: threads.WorkerOptions = {}) {
      // Without flags of its own a worker inherits this thread's, and with them the preload.
      super(file, options.execArgv ? { ...options, execArgv: [...preload, ...options.execArgv] } : options);
    }
  };
}
