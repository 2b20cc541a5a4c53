import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A path inside the thinkcheck package, the same from the sources and from the bundle. */
export function packagePath(...segments: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("thinkcheck/package.json")), ...segments);
}
