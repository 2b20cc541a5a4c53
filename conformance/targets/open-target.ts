import { InputError } from "../../src/errors.js";
import { specFor, type Spec } from "../../src/spec/revisions.js";
import type { Release } from "./openclaw/install/release.js";
import { printableName } from "./printable-name.js";
import { referenceTarget } from "./reference/index.js";
import type { Target } from "./target.js";

export interface TargetOptions {
  /** The revision that the user asked for. */
  revision?: string;
  /** Provider plugins to add to an OpenClaw release. */
  plugins?: string[];
  /** The release that the name stands for, if the caller has found it already. */
  located?: Release;
  workers?: number;
  onProgress?: (message: string) => void;
}

export function isOpenClawTarget(name: string): boolean {
  return /^openclaw($|[@:])/.test(name);
}

async function open(name: string, options: TargetOptions): Promise<Target> {
  const { revision, plugins = [], located, workers, onProgress = () => {} } = options;
  if (isOpenClawTarget(name)) {
    const { openOpenClaw } = await import("./openclaw/index.js");
    return openOpenClaw(name, { plugins, located, workers, onProgress });
  }
  const shown = printableName(name);
  if (plugins.length > 0)
    throw new InputError(`--plugin needs an OpenClaw target, and "${shown}" is not one.`);
  if (name === "reference") return referenceTarget(specFor({ revision }));
  if (name.startsWith("module:")) return (await import("./module/index.js")).openModule(name, revision);
  if (name.startsWith("exec:")) return (await import("./exec/index.js")).openExec(name, revision);
  throw new InputError(
    `"${shown}" is not a target. Use reference, openclaw@VERSION, openclaw:DIR, openclaw, module:FILE or exec:COMMAND.`,
  );
}

/** Opens a target by name, with the rules that it is held to. The caller closes it. */
export async function openTarget(
  name: string,
  options: TargetOptions = {},
): Promise<{ target: Target; spec: Spec }> {
  // A wrong revision should be refused before anything is installed.
  specFor({ revision: options.revision });
  const target = await open(name, options);
  return { target, spec: specFor({ revision: options.revision, release: target.release }) };
}
