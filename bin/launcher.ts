#!/usr/bin/env node
// Compiling the CLI takes a third of a quick command's time, so the build saves V8's compiled code beside it.
// Node 20 has no compile cache of its own. Another version of Node ignores the saved code and compiles as usual.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

type Cli = (load: NodeJS.Require, folder: string, importBeside: (path: string) => Promise<unknown>) => void;

const filename = join(__dirname, "cli.bundle");

export const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(`${filename}.cache`),
});

(script.runInThisContext() as Cli)(require, __dirname, (path) => import(path));
