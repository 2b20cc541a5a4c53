import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import JSON5 from "json5";
import { InputError, messageOf } from "../../../../src/errors.js";
import { valueAt } from "../../../../src/json.js";
import { TargetError } from "../../target.js";

export type Progress = (message: string) => void;

export function readManifest(file: string): unknown {
  try {
    return JSON5.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** Installs one package into an empty folder. Its scripts do not run: OpenClaw's would change the user's state. */
export async function npmInstall(folder: string, spec: string, flags: string[] = []): Promise<void> {
  await writeFile(join(folder, "package.json"), '{ "private": true }\n');
  const quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];
  const local = ["--prefix", folder, "--global=false", "--save", "--engine-strict=false", "--ignore-scripts"];
  const result = await execa("npm", ["install", ...local, ...quiet, ...flags, "--", spec], {
    cwd: folder,
    reject: false,
  });
  if (result.failed)
    throw new TargetError(`Cannot install ${spec}:\n${result.stderr || result.shortMessage}`);
}

/** The folder of the one package that `npmInstall` was asked for. */
export function installedPackage(folder: string): string {
  const dependencies = valueAt(readManifest(join(folder, "package.json")), ["dependencies"]);
  return join(folder, "node_modules", ...Object.keys(dependencies ?? {}));
}
