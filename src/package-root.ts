import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

function packageAbove(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : packageAbove(dirname(folder));
}

/** A path inside the thinkcheck package, the same from the sources and from the bundle. */
export function packagePath(...segments: string[]): string {
  return join(packageAbove(import.meta.dirname), ...segments);
}
