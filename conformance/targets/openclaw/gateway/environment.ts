import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasTrait } from "../../../../src/spec/traits.js";
import { cachePath } from "../../../../src/cache-path.js";
import type { Release } from "../install/release.js";

const SWITCHES = [
  "OPENCLAW_OFFLINE",
  "OPENCLAW_NO_AUTO_UPDATE",
  "OPENCLAW_NO_RESPAWN",
  "OPENCLAW_PACKAGED_COMPILE_CACHE_RESPAWNED",
  "OPENCLAW_COMPILE_CACHE_DISABLED_RESPAWNED",
  "OPENCLAW_DISABLE_BONJOUR",
  "OPENCLAW_SKIP_BROWSER_CONTROL_SERVER",
  "OPENCLAW_SKIP_CANVAS_HOST",
  "OPENCLAW_SKIP_CHANNELS",
  "OPENCLAW_SKIP_CRON",
  "OPENCLAW_SKIP_GMAIL_WATCHER",
  "NO_COLOR",
];

export function configFile(home: string): string {
  return join(home, ".openclaw", "openclaw.json");
}

/** A zone where it is now just past five in the morning, so that the daily reset at four is as far off as can be. */
export function earlyMorningZone(now: Date): string {
  const hoursBehind = now.getUTCHours() - 5;
  // No zone is more than twelve hours behind, but one on the next day shows the same time.
  return hoursBehind > 12
    ? `Etc/GMT-${24 - hoursBehind}`
    : `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
}

/** OpenClaw transpiles some plugins with jiti, which would keep the result only in the throwaway home. */
export function keepTranspiledCode(release: Release, temp: string): void {
  const kept = cachePath("compiled", release.version, "jiti");
  try {
    mkdirSync(kept, { recursive: true });
  } catch {
    // A read-only cache only costs time.
    return;
  }
  symlinkSync(kept, join(temp, "jiti"), "junction");
}

export function gatewayEnvironment(release: Release, home: string): Record<string, string> {
  return {
    ...Object.fromEntries(SWITCHES.map((name) => [name, "1"])),
    OPENCLAW_STATE_DIR: dirname(configFile(home)),
    OPENCLAW_CONFIG_PATH: configFile(home),
    NODE_COMPILE_CACHE: cachePath("compiled", release.version),
    // Otherwise every program is started through `sh`, which is refused.
    OPENCLAW_CHILD_OOM_SCORE_ADJ: "0",
    // A folder with no skills. Each new session would otherwise look for the programs that every bundled skill needs.
    OPENCLAW_BUNDLED_SKILLS_DIR: join(home, "bin"),
    // It would copy and redact every request for a log that nobody reads.
    OPENCLAW_TRAJECTORY: "0",
    MALLOC_ARENA_MAX: "2",
    ...(hasTrait(release.version, "needsPluginIndex") && {
      OPENCLAW_BUNDLED_PLUGINS_DIR: join(release.root, "dist", "extensions"),
    }),
    TZ: earlyMorningZone(new Date()),
    AWS_EC2_METADATA_DISABLED: "true",
    METADATA_SERVER_DETECTION: "none",
  };
}
