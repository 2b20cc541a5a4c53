import { appendFileSync } from "node:fs";
import { flushCompileCache, syncBuiltinESMExports } from "node:module";
import { dirname } from "node:path";
import { getHeapStatistics } from "node:v8";
import { getEnvironmentData, isMainThread } from "node:worker_threads";
import { installClock } from "./clock.js";
import { POLICY_VARIABLE, shared, type ParentApi, type SandboxPolicy, type SandboxApi } from "./contract.js";
import { denyNetwork } from "./deny-network.js";
import { denyPrograms } from "./deny-programs.js";
import { forwardRequests } from "./forward-requests.js";
import { watcherHurry } from "./hurry-watcher.js";
import { killTree } from "./kill-tree.js";
import { startProfiler } from "./profiler.js";
import { rememberFilesBelow } from "./remember-files.js";
import { removeHome } from "./remove-home.js";
import { connectRpc } from "./rpc.js";

const policy = JSON.parse(
  (getEnvironmentData(POLICY_VARIABLE) as string | undefined) ?? process.env[POLICY_VARIABLE] ?? "",
) as SandboxPolicy;

const SAVE_MILLISECONDS = 5000;

const isHost = isMainThread && !policy.nested;
const saveProfile = isHost && policy.profileFolder ? startProfiler(policy.profileFolder) : undefined;

function report(attempt: string): void {
  appendFileSync(policy.blockedLog, `${attempt.replaceAll("\n", " ")}\n`);
}

/** The parent cannot clean up when it is killed, so its child does. */
function leaveNothingBehind(): void {
  try {
    process.chdir(dirname(policy.home));
    removeHome(policy.home);
  } finally {
    killTree(process.pid);
  }
}

// Node saves a thread's compiled code only when it ends cleanly, and these are killed.
if (!isHost) setInterval(flushCompileCache, SAVE_MILLISECONDS).unref();

denyNetwork(policy, report);
denyPrograms(policy, report);
if (policy.fixedFolder) rememberFilesBelow(policy.fixedFolder);
const setClockOffset = installClock();
syncBuiltinESMExports();

if (isHost) {
  let waited = 0;
  const methods: SandboxApi = {
    setClockOffset: (milliseconds) => setClockOffset((waited = milliseconds)),
    hurryWatcher: watcherHurry((skipped) => setClockOffset(waited + skipped)),
    memoryUsed() {
      const heap = getHeapStatistics();
      return { resident: process.memoryUsage.rss(), heapFilled: heap.used_heap_size / heap.heap_size_limit };
    },
    finish() {
      saveProfile?.();
      flushCompileCache();
    },
  };
  const call = connectRpc<ParentApi>(process, methods);
  shared.thinkcheckLink = { methods, call };
  forwardRequests(policy, call);
  process.on("disconnect", leaveNothingBehind);
}
