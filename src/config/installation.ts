import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

export type Environment = Record<string, string | undefined>;

/** Where an OpenClaw installation keeps its files. */
export interface Installation {
  /** Absent when no file is named and there is none at the default location. */
  configFile?: string;
  /** Where the session stores may be, likeliest first. */
  stateDirs: string[];
  /** The files that variables come from, the first winning. */
  envFiles: string[];
  includeRoots: string[];
  home: string;
}

function setting(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim();
  return value && value !== "undefined" && value !== "null" ? value : undefined;
}

export function expandHome(path: string, home: string): string {
  return /^~($|[\\/])/.test(path) ? join(home, path.slice(1)) : path;
}

/** Finds the files as OpenClaw does. A named config beats the environment, and `OPENCLAW_PROFILE` moves nothing. */
export function findInstallation(env: Environment, namedFile?: string): Installation {
  const userHome = setting(env, "HOME") ?? setting(env, "USERPROFILE") ?? homedir();
  const home = expandHome(setting(env, "OPENCLAW_HOME") ?? userHome, userHome);
  const pathIn = (name: string): string | undefined => {
    const value = setting(env, name);
    return value && expandHome(value, home);
  };

  const stateDir = pathIn("OPENCLAW_STATE_DIR");
  const usualDir = join(home, ".openclaw");
  const configFile =
    namedFile ??
    pathIn("OPENCLAW_CONFIG_PATH") ??
    (stateDir ? [stateDir] : [usualDir, join(home, ".clawdbot")])
      .flatMap((dir) => [join(dir, "openclaw.json"), join(dir, "clawdbot.json")])
      .find((file) => existsSync(file));

  const likeliestDir = stateDir ?? (configFile ? dirname(configFile) : usualDir);
  const isMoved = stateDir !== undefined && resolve(stateDir) !== resolve(usualDir);

  return {
    configFile,
    stateDirs: stateDir ? [stateDir] : [...new Set([likeliestDir, usualDir])],
    envFiles: [
      join(likeliestDir, ".env"),
      ...(isMoved ? [] : [join(home, ".config", "openclaw", "gateway.env")]),
    ],
    includeRoots: (setting(env, "OPENCLAW_INCLUDE_ROOTS") ?? "")
      .split(delimiter)
      .filter(Boolean)
      .map((root) => expandHome(root.trim(), home)),
    home,
  };
}
