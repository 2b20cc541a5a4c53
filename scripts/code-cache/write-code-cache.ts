import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { cliFile } from "../../bin/code-cache.js";

const SAMPLE_CONFIG = "test/configs/aliases-and-fallbacks.json5";

/** Saves the CLI's bundle as compiled code, so that a quick command does not spend its time compiling. */
export async function writeCodeCache(dist: string): Promise<void> {
  const source = readFileSync(cliFile(dist), "utf8");
  writeFileSync(
    cliFile(dist),
    source.replaceAll('import("./', 'require("./import-command.cjs").importCommand("./'),
  );

  // V8 takes a cache only under the flags that it was saved with, so it is made in a plain process.
  const { outputFiles } = await build({
    entryPoints: ["scripts/code-cache/warm-up.ts"],
    bundle: true,
    platform: "node",
    format: "esm",
    write: false,
  });
  execFileSync(process.execPath, ["--input-type=module", "-", resolve(dist), SAMPLE_CONFIG], {
    input: outputFiles[0]?.text,
    env: {},
    stdio: ["pipe", "ignore", "inherit"],
  });
}
