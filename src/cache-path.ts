import { resolve } from "node:path";
import envPaths from "env-paths";

export function cachePath(...segments: string[]): string {
  return resolve(
    process.env.THINKCHECK_CACHE_DIR || envPaths("thinkcheck", { suffix: "" }).cache,
    ...segments,
  );
}
