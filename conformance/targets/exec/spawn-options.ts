import type { SpawnOptions } from "node:child_process";

/** Credentials must not reach an adapter, and a proxy must not carry its requests off this machine. */
const WITHHELD = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL|_PROXY$/i;

export function adapterSpawnOptions(): SpawnOptions {
  return {
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))),
    // A process group of its own lets its children be ended with it. On Windows it would be a console window.
    detached: process.platform !== "win32",
    windowsHide: true,
  };
}
