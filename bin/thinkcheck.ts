#!/usr/bin/env node
import nodeModule from "node:module";

// Node 22.8 and later keep compiled code between runs. It works only for what is loaded afterwards.
(nodeModule as { enableCompileCache?: () => void }).enableCompileCache?.();

nodeModule.createRequire(import.meta.filename)("./main.cjs");
