#!/usr/bin/env node
// Compiling the CLI takes a third of a quick command's time, so a command's first run saves V8's compiled code.
// Node 20 has no compile cache, and that of later versions leaves out the functions that V8 compiles on first call.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";

type Cli = (load: NodeJS.Require, folder: string, importBeside: (path: string) => Promise<unknown>) => void;

/** Set by the build. V8 itself compares only the length of the source. */
declare const BUNDLE_HASH: string;

const args = process.argv.slice(2);
const isCommand = /^[a-z]+$/.test(args[0] ?? "") && !args.includes("--help") && !args.includes("-h");
// V8 may crash on code from another platform instead of refusing it.
const key = [isCommand ? args[0] : "help", BUNDLE_HASH, process.version, process.platform, process.arch];
const cacheFile = join(__dirname, "compiled", key.join("-"));
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;

const filename = join(__dirname, "cli.bundle");
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });

function save(exitCode: number): void {
  // A run that was refused has compiled too little to be worth keeping.
  if (exitCode > 1) return;
  try {
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
    renameSync(`${cacheFile}.${process.pid}`, cacheFile);
  } catch {
    // In a read-only install every run compiles.
  }
}

if (!cachedData) process.once("exit", save);
(script.runInThisContext() as Cli)(require, __dirname, (path) => import(path));
