import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Environment } from "./installation.js";
import { readConfig, type LoadedConfig } from "./read-config.js";

/** A folder that lasts for one test. A file's content is its text, or a value to write as JSON. */
export function folderWith(files: Record<string, unknown>): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "thinkcheck-config-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(
      join(dir, name),
      typeof content === "string" ? content : JSON.stringify(content, undefined, 2),
    );
  }
  return dir;
}

/** Reads `openclaw.json` with other files beside it, apart from the real home and environment. */
export function configOf(
  content: unknown,
  others: Record<string, unknown> = {},
  env: Environment = {},
): LoadedConfig {
  const dir = folderWith({ "openclaw.json": content, ...others });
  return readConfig({ file: join(dir, "openclaw.json"), env: { HOME: dir, ...env }, cwd: join(dir, "work") });
}
