import { spawn } from "node:child_process";

/**
 * Ends a process group when this process dies, also by SIGKILL, which no handler here would see: a shell waits for a
 * pipe that only this process holds open. It gives a function that calls the shell off.
 */
export function killGroupOnDeath(leader: number | undefined): () => void {
  // Windows ends the children of a process by itself.
  if (leader === undefined || process.platform === "win32") return () => {};

  const shell = spawn("/bin/sh", ["-c", 'read -r line; kill -s KILL -- "-$0"', String(leader)], {
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
    detached: true,
  });
  // Where there is no shell, the exit and signal handlers still cover every other death.
  shell.on("error", () => {});
  return () => void shell.kill("SIGKILL");
}
