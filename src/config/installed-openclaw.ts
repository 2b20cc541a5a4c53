import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join, resolve } from "node:path";
import { stringAt } from "../json.js";
import { findInstallation, type Environment } from "./installation.js";

export const LAUNCHER = "openclaw.mjs";

export function isOpenClawPackage(folder: string): boolean {
  return existsSync(join(folder, LAUNCHER)) && existsSync(join(folder, "package.json"));
}

/** The package folder of the OpenClaw in the project's `node_modules`, else of the one on the `PATH`. */
export function findOpenClaw(env: Environment, cwd: string): string | undefined {
  const moduleFolders = createRequire(resolve(cwd, "package.json")).resolve.paths("openclaw") ?? [];
  // A command on the PATH is a link into the package, or on Windows a script beside `node_modules`.
  const besideCommands = (env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => existsSync(join(folder, "openclaw")))
    .flatMap((folder) => [
      dirname(realpathSync(join(folder, "openclaw"))),
      join(folder, "node_modules/openclaw"),
    ]);

  return [...moduleFolders.map((folder) => join(folder, "openclaw")), ...besideCommands].find(
    isOpenClawPackage,
  );
}

function isDefaultConfig(env: Environment, file: string | undefined): boolean {
  const { configFile } = findInstallation(env);
  if (file === undefined || configFile === undefined) return file === configFile;

  return existsSync(configFile) && realpathSync(configFile) === realpathSync(file);
}

/** The version of the installed OpenClaw, if this is the config that it would read. */
export function releaseReading(file: string | undefined, env: Environment, cwd: string): string | undefined {
  try {
    const root = isDefaultConfig(env, file) && findOpenClaw(env, cwd);
    if (!root) return undefined;

    return stringAt(JSON.parse(readFileSync(join(root, "package.json"), "utf8")), ["version"]);
  } catch {
    // A broken install says nothing about the release.
    return undefined;
  }
}
