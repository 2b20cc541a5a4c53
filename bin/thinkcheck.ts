#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { enableCompileCache } from "node:module";
import { cliFile, codeCacheFile, compileCli, runCli } from "./code-cache.js";

const dist = import.meta.dirname;

// Compiling takes longer than answering does. The build leaves compiled code for its own V8, and Node keeps
// its own for any other.
enableCompileCache();

if (existsSync(codeCacheFile(dist))) {
  runCli(compileCli(dist, readFileSync(codeCacheFile(dist))), dist, require);
} else {
  require(cliFile(dist));
}
