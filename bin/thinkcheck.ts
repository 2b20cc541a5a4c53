#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import nodeModule from "node:module";
import { cliFile, codeCacheFile, compileCli, runCli } from "./code-cache.js";

const dist = import.meta.dirname;

// Compiling takes longer than answering does. The build leaves compiled code for its own V8, and Node 22.8 and
// later keep theirs between runs.
(nodeModule as { enableCompileCache?: () => void }).enableCompileCache?.();

if (existsSync(codeCacheFile(dist))) {
  runCli(compileCli(dist, readFileSync(codeCacheFile(dist))), dist, require);
} else {
  require(cliFile(dist));
}
