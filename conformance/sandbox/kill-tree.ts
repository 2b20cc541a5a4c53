import { spawnSync } from "node:child_process";

/** Ends a process with its children. It must lead a process group, but on Windows, which has none. */
export function killTree(pid: number): void {
  const isWindows = process.platform === "win32";
  if (isWindows) spawnSync("taskkill", ["/T", "/F", "/PID", String(pid)], { windowsHide: true });
  try {
    process.kill(isWindows ? pid : -pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
