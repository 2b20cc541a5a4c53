import { existsSync } from "node:fs";
import { access, constants, mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { messageOf } from "../../../../src/errors.js";
import { TargetError } from "../../target.js";
import { damageIn, listContents } from "./contents.js";

/** Long enough for another process to install a release on a slow connection. */
const LOCK_RETRIES = { retries: 3600, factor: 1, minTimeout: 500 };

/** Makes `folder` with `fill` unless it is there. It appears whole or not at all, and only one process makes it. */
export async function fillOnce(
  folder: string,
  fill: (partial: string) => Promise<void>,
  onProgress: (message: string) => void,
): Promise<void> {
  if (existsSync(folder) && !damageIn(folder)) return;
  const partial = `${folder}.partial`;
  const unlock = await lockFolder(folder);
  try {
    if (existsSync(folder)) {
      const damage = damageIn(folder);
      if (!damage) return;
      onProgress(`${folder} is damaged: ${damage}. Fetching it again.`);
    }
    await rm(partial, { recursive: true, force: true });
    await mkdir(partial);
    await fill(partial);
    listContents(partial);
    await rm(folder, { recursive: true, force: true });
    await rename(partial, folder);
  } finally {
    await rm(partial, { recursive: true, force: true });
    await unlock();
  }
}

/** Removes a folder of the cache, once nobody is installing it. */
export async function removeFolder(folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  const unlock = await lockFolder(folder);
  try {
    await rm(partial, { recursive: true, force: true });
    // Moved aside first, so that an interruption leaves nothing that looks installed.
    if (existsSync(folder)) await rename(folder, partial);
    await rm(partial, { recursive: true, force: true });
  } finally {
    await unlock();
  }
}

async function lockFolder(folder: string): Promise<() => Promise<void>> {
  try {
    await mkdir(dirname(folder), { recursive: true });
    // The lock retries on any error, so an unwritable cache has to show before it.
    await access(dirname(folder), constants.W_OK);
    return await lock(folder, { realpath: false, retries: LOCK_RETRIES });
  } catch (error) {
    throw new TargetError(
      `Cannot write to the cache: ${messageOf(error)}. Set THINKCHECK_CACHE_DIR to a writable folder.`,
    );
  }
}
