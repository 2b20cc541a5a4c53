/** Ends a process that was started detached, with its children. Windows has no groups, and ends them with it. */
export function killTree(pid: number): void {
  try {
    process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
