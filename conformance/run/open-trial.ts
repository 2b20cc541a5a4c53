import { specFor } from "../../src/spec/revisions.js";
import { namedBaseline, type NamedBaseline } from "../baselines/named-baseline.js";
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
): NamedBaseline | undefined {
  return baseline === undefined ? undefined : namedBaseline(baseline, release, { update: updateBaseline });
}

/** A baseline's plugins must be known before OpenClaw is opened, and a bundled one depends on the release. */
async function openNamed(name: string, settings: TrialSettings): Promise<Target> {
  const { spec: revision, baseline, plugin = [], workers, onProgress = () => {} } = settings;
  const options = { revision, plugins: plugin, workers, onProgress };
  if (baseline === undefined || !isOpenClawTarget(name)) return (await openTarget(name, options)).target;

  const { locateRelease } = await import("../targets/openclaw/install/release.js");
  const located = baseline === "bundled" ? await locateRelease(name, onProgress) : undefined;
  const plugins = pluginsWith(baseline, baselineFor(settings, located?.version)?.plugins ?? [], plugin);
  return (await openTarget(name, { ...options, plugins, located })).target;
}

/** Opens a target with its baseline and that baseline's plugins. The caller closes the target. */
export async function openTrial(settings: TrialSettings): Promise<HeldTrial> {
  const { target: given, spec: revision, strict = false } = settings;
  const target = typeof given === "string" ? await openNamed(given, settings) : given;
  try {
    const { deviations = [], checked, borrowedFrom } = baselineFor(settings, target.release) ?? {};
    const spec = specFor({ revision, release: target.release });
    return { target, spec, strict, deviations, checked, borrowedFrom };
  } catch (error) {
    await target.close();
    throw error;
  }
}
