import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Recent releases keep lock files here whatever the environment says, named after the database that they guard. */
const LOCK_FOLDER = `/tmp/openclaw-state-locks-${process.getuid?.()}`;

function removeLocks(state: string): void {
  if (!existsSync(LOCK_FOLDER) || !existsSync(state)) return;
  const hashes = readdirSync(state, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".sqlite"))
    .map((file) => createHash("sha256").update(join(state, file)).digest("hex").slice(0, 8));
  for (const lock of readdirSync(LOCK_FOLDER)) {
    if (hashes.some((hash) => lock.includes(`.${hash}.`))) rmSync(join(LOCK_FOLDER, lock), { force: true });
  }
}

export function removeHome(home: string): void {
  try {
    removeLocks(join(home, ".openclaw"));
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
