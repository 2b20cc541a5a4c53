// Runs the quick commands once each, and saves the code that V8 compiled for them. Usage: node - DIST CONFIG
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { cliFile, codeCacheFile, compileCli, runCli } from "../../bin/code-cache.js";

const [dist = "", config = ""] = process.argv.slice(2);
const script = compileCli(dist);

for (const args of [
  ["resolve", "-c", config, "/think high", "/think max hello", "--json"],
  ["resolve", "-c", config, "/think high", "/think max hello"],
  ["levels", "-c", config],
  ["validate", config],
]) {
  process.argv.splice(2, Infinity, ...args);
  runCli(script, dist, createRequire(cliFile(dist)));
  await setImmediate();
}

mkdirSync(dirname(codeCacheFile(dist)), { recursive: true });
writeFileSync(codeCacheFile(dist), script.createCachedData());
process.exitCode = 0;
