import { specFor } from "../../src/spec/revisions.js";
import { namedBaseline, type Baseline } from "../baselines/baseline-file.js";
import { isOpenClawTarget, openTarget } from "../targets/open-target.js";
import type { Target } from "../targets/target.js";
import { pluginsWith } from "./baseline-plugins.js";
import type { HeldTrial, RunSettings } from "./run-suites.js";

export interface TrialSettings extends Pick<RunSettings, "spec" | "plugin" | "baseline"> {
  target: string | Target;
  workers?: number;
  strict?: boolean;
  /** Whether a baseline that does not exist yet counts as an empty one. */
  updateBaseline?: boolean;
  onProgress?: (message: string) => void;
}

function baselineFor(
  { baseline, updateBaseline }: TrialSettings,
  release: string | undefined,
): Baseline | undefined {
  return baseline === undefined ? undefined : namedBaseline(baseline, release, { update: updateBaseline });
}

async function pluginsFor(name: string, settings: TrialSettings): Promise<string[]> {
  const { baseline, plugin = [], onProgress = () => {} } = settings;
  if (baseline === undefined || !isOpenClawTarget(name)) return plugin;

  const { locateRelease } = await import("../targets/openclaw/install/release.js");
  const release = baseline === "bundled" ? await locateRelease(name, onProgress) : undefined;
  return pluginsWith(baseline, baselineFor(settings, release?.version)?.plugins ?? [], plugin);
}

/** Opens a target with its baseline and that baseline's plugins. The caller closes the target. */
export async function openTrial(settings: TrialSettings): Promise<HeldTrial> {
  const { target: given, spec: revision, workers, strict = false, onProgress } = settings;
  const { target } =
    typeof given === "string"
      ? await openTarget(given, { revision, plugins: await pluginsFor(given, settings), workers, onProgress })
      : { target: given };
  try {
    const { deviations = [], checked } = baselineFor(settings, target.release) ?? {};
    return { target, spec: specFor({ revision, release: target.release }), strict, deviations, checked };
  } catch (error) {
    await target.close();
    throw error;
  }
}
