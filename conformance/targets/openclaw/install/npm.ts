import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { execa } from "execa";
import JSON5 from "json5";
import semver from "semver";
import { InputError, messageOf } from "../../../../src/errors.js";
import { valueAt } from "../../../../src/json.js";
import { packageLabel } from "../../../../src/releases/recordings/installed-plugins.js";
import { TargetError } from "../../target.js";

export type Progress = (message: string) => void;

export function readManifest(file: string): unknown {
  try {
    return JSON5.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** Without a network npm would retry each request for over a minute, and wait five for an answer. */
const FEW_RETRIES = ["--fetch-retries=2", "--fetch-retry-mintimeout=1000", "--fetch-retry-maxtimeout=2000"];
const QUIET = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];
const LOOK_UP_SECONDS = 25;

/** The registry could not be asked, or has no such package. */
export class RegistryError extends TargetError {
  constructor(
    message: string,
    readonly isOffline: boolean,
  ) {
    super(message);
  }
}

/** What `npm view --json` prints for a version: one, several, or why there is none. */
type Answer = string | string[] | { error: { code?: string; summary?: string } };

/** Asks the registry itself. With its own cache npm would answer from there when offline, and an install then crawls. */
async function askRegistry(spec: string, field: "version" | "versions"): Promise<Answer> {
  const folder = await mkdtemp(join(tmpdir(), "thinkcheck-"));
  const flags = ["--json", "--fetch-retries=0", "--cache", folder, ...QUIET];
  try {
    const { stdout, timedOut, shortMessage } = await execa("npm", ["view", ...flags, "--", spec, field], {
      cwd: folder,
      reject: false,
      timeout: LOOK_UP_SECONDS * 1000,
      killSignal: "SIGKILL",
    });
    if (timedOut) return { error: { summary: `npm's registry did not answer in ${LOOK_UP_SECONDS} s` } };
    if (stdout) return JSON.parse(stdout) as Answer;
    return shortMessage ? { error: { summary: shortMessage } } : [];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The version that a name with a version, a range or a tag stands for now. It gives up quickly. */
export async function lookUpVersion(spec: string): Promise<string> {
  const answer = await askRegistry(spec, "version");
  if (typeof answer === "string") return answer;

  const [newest] = Array.isArray(answer) ? semver.rsort(answer) : [];
  if (newest) return newest;
  if (Array.isArray(answer) || answer.error.code === "E404") {
    throw new RegistryError(`Cannot install ${spec}: npm's registry has no such package or version.`, false);
  }
  const fix = "Check the network, and npm's registry and proxy settings.";
  throw new RegistryError(`Cannot install ${spec}: ${answer.error.summary}. ${fix}`, true);
}

/** Every published version of a package. It gives up quickly. */
export async function lookUpVersions(name: string): Promise<string[]> {
  const answer = await askRegistry(name, "versions");
  if (typeof answer === "string" || Array.isArray(answer)) return [answer].flat();
  throw new RegistryError(`Cannot list the versions of ${name}: ${answer.error.summary}.`, true);
}

/** Installs one package into an empty folder. Its scripts do not run: OpenClaw's would change the user's state. */
export async function npmInstall(folder: string, spec: string, flags: string[] = []): Promise<void> {
  if (!isAbsolute(spec)) await lookUpVersion(spec);
  await writeFile(join(folder, "package.json"), '{ "private": true }\n');
  const local = ["--prefix", folder, "--global=false", "--save", "--engine-strict=false", "--ignore-scripts"];
  const result = await execa("npm", ["install", ...local, ...QUIET, ...FEW_RETRIES, ...flags, "--", spec], {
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

/** A package's `NAME@VERSION`, as far as its folder says. */
export function labelOf(root: string): string | undefined {
  const file = join(root, "package.json");
  return existsSync(file) ? packageLabel(readManifest(file)) : undefined;
}
