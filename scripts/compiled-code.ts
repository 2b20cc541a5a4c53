import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execaSync } from "execa";

const CACHE = resolve("dist/cli.bundle.cache");

const CONFIG = `{ // A sample
  agents: {
    defaults: { model: { primary: "openai/gpt-5.5", fallbacks: ["anthropic/claude-opus-4-8"] }, thinkingDefault: "max" },
    entries: { main: { fastModeDefault: true } },
  },
}`;

const DRIVER = `
  const { script } = require(${JSON.stringify(resolve("dist/thinkcheck.cjs"))});
  process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(CACHE)}, script.createCachedData()));`;

/** V8 saves only the functions that have run, so each quick command is run once, adding to what the last one saved. */
export function saveCompiledCode(): void {
  const cwd = mkdtempSync(join(tmpdir(), "thinkcheck-build-"));
  const env = { OPENCLAW_CONFIG_PATH: join(cwd, "openclaw.json"), OPENCLAW_STATE_DIR: cwd };
  try {
    writeFileSync(env.OPENCLAW_CONFIG_PATH, CONFIG);
    writeFileSync(join(cwd, "driver.cjs"), DRIVER);
    writeFileSync(CACHE, "");
    for (const args of [
      ["resolve", "/think high", "hello /fast off"],
      ["validate"],
      ["levels"],
      ["--help"],
    ]) {
      execaSync(process.execPath, ["driver.cjs", ...args], { env, cwd });
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
