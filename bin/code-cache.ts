import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

export const cliFile = (dist: string): string => join(dist, "main.cjs");

/** Compiled code suits only the V8 that made it. */
export const codeCacheFile = (dist: string): string =>
  join(dist, "compiled", `v8-${process.versions.v8.split("-")[0]}.bin`);

/** The CLI's bundle, as a function of the names that a CommonJS module gets. */
export function compileCli(dist: string, cachedData?: Buffer): Script {
  const filename = cliFile(dist);
  const source = `(function (require, __dirname, __filename) {${readFileSync(filename, "utf8")}\n})`;

  return new Script(source, { filename, cachedData });
}

export function runCli(script: Script, dist: string, require: NodeJS.Require): void {
  const main = script.runInThisContext() as (...names: unknown[]) => void;

  main(require, dist, cliFile(dist));
}
