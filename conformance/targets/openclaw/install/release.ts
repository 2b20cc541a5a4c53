import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import semver from "semver";
import { findOpenClaw, isOpenClawPackage, LAUNCHER } from "../../../../src/config/installed-openclaw.js";
import { InputError } from "../../../../src/errors.js";
import { stringAt } from "../../../../src/json.js";
import { byRelease, inRange, isRelease, OLDEST_RELEASE } from "../../../../src/spec/releases.js";
import { withHome } from "../../../files/paths.js";
import { printableName } from "../../printable-name.js";
import { TargetError } from "../../target.js";
import { cachePath } from "../../../../src/cache-path.js";
import { fillOnce } from "./cache.js";
import { installNode } from "./node.js";
import { installedPackage, lookUpVersions, npmInstall, readManifest, type Progress } from "./npm.js";

export interface Release {
  version: string;
  /** The package folder. */
  root: string;
  /** A Node that can run it. */
  node: string;
}

/** Left by an install without scripts. The launcher then finishes the install inside its own folder. */
const PENDING_MARKER = ".openclaw-lifecycle-pending";

/** Finds the release that `openclaw@VERSION`, `openclaw:DIR` or `openclaw` names, installing it if need be. */
export async function locateRelease(name: string, onProgress: Progress): Promise<Release> {
  if (name.startsWith("openclaw@")) return fromNpm(name.slice("openclaw@".length), onProgress);
  if (name.startsWith("openclaw:")) return fromFolder(resolve(withHome(name.slice("openclaw:".length))));
  if (name === "openclaw") return fromFolder(installedRoot());
  throw new InputError(
    `"${printableName(name)}" is not an OpenClaw target. Use openclaw@VERSION, openclaw:DIR or openclaw.`,
  );
}

function describe(root: string): { version: string; engines: string } {
  const manifest = readManifest(join(root, "package.json"));
  return {
    version: stringAt(manifest, ["version"]) ?? "0.0.0",
    engines: stringAt(manifest, ["engines", "node"]) ?? "*",
  };
}

function assertSupported(version: string): void {
  if (isRelease(version) && inRange(version, { since: OLDEST_RELEASE })) return;
  throw new InputError(
    `thinkcheck cannot run OpenClaw ${version}. Name ${OLDEST_RELEASE} or a later release.`,
  );
}

/** The published releases that can be run, oldest first. A correction such as `2026.7.1-2` is stable, and a beta is not. */
export async function stableReleases(): Promise<string[]> {
  return (await lookUpVersions("openclaw"))
    .filter((version) => !/[a-z]/.test(version) && inRange(version, { since: OLDEST_RELEASE }))
    .sort(byRelease);
}

/** Refuses what is not one release that can be run. */
export function assertExactRelease(version: string): void {
  if (semver.valid(version) !== version) {
    throw new InputError(`"${version}" is not an exact version. Name a release, such as openclaw@2026.9.6.`);
  }
  assertSupported(version);
}

async function fromNpm(version: string, onProgress: Progress): Promise<Release> {
  assertExactRelease(version);
  const folder = cachePath("releases", version);
  const install = async (partial: string): Promise<void> => {
    onProgress(`Installing openclaw@${version} into ${folder}`);
    await npmInstall(partial, `openclaw@${version}`);
    await finishInstall(partial, onProgress);
  };
  await fillOnce(folder, install, onProgress);
  const root = installedPackage(folder);
  return { version, root, node: await installNode(describe(root).engines, onProgress) };
}

async function finishInstall(folder: string, onProgress: Progress): Promise<void> {
  const root = installedPackage(folder);
  if (!existsSync(join(root, PENDING_MARKER))) return;
  const node = await installNode(describe(root).engines, onProgress);
  const env = { HOME: folder, USERPROFILE: folder, PATH: dirname(node), NODE_DISABLE_COMPILE_CACHE: "1" };
  const result = await execa(node, [LAUNCHER, "--version"], {
    cwd: root,
    env,
    extendEnv: false,
    reject: false,
  });
  if (result.failed) throw new TargetError(`OpenClaw could not finish its install:\n${result.message}`);
}

function fromFolder(root: string): Release {
  if (!isOpenClawPackage(root)) {
    const cause = existsSync(root) ? `has no ${LAUNCHER}` : "does not exist";
    throw new InputError(`${root} ${cause}. Name OpenClaw's package folder or a built checkout.`);
  }
  const { version, engines } = describe(root);
  assertSupported(version);
  if (!existsSync(join(root, "dist"))) throw new TargetError(`${root} has no dist folder. Build it first.`);
  if (!semver.satisfies(process.version, engines)) {
    throw new TargetError(
      `OpenClaw ${version} needs Node ${engines}, and this is ${process.version}. ` +
        `Run thinkcheck on such a Node, or use openclaw@${version}, which brings its own.`,
    );
  }
  if (existsSync(join(root, PENDING_MARKER))) {
    throw new TargetError(
      `OpenClaw's install is unfinished, and starting it would write into ${root}. ` +
        `Run "node ${join(root, LAUNCHER)} --version" once.`,
    );
  }
  return { version, root: realpathSync(root), node: process.execPath };
}

function installedRoot(): string {
  const root = findOpenClaw(process.env, ".");
  if (root) return root;
  throw new TargetError(
    "OpenClaw is not in node_modules or on the PATH. Use openclaw@VERSION or openclaw:DIR.",
  );
}
