import type { Spec } from "../../../src/spec/revisions.js";
import { SETTINGS, type Setting } from "../../../src/spec/settings.js";
import type { Setup } from "../../protocol/adapter.js";
import type { Feature } from "../../protocol/capabilities.js";
import type { Trial } from "../../runner/check.js";
import { skipReason } from "../../targets/skip-reason.js";
import { modelsIn } from "./generators/models.js";

/** What generators aim at: the rules in force, and what the target can play. */
export interface World {
  spec: Spec;
  models: Setup[];
  /** The model of every property that is not about models, so that a real host need not change its config. */
  home: Setup;
  settings: Setting[];
  has(feature: Feature): boolean;
}

export function worldOf({ target, spec }: Trial): World {
  const known = modelsIn(spec);
  const playable = known.filter((setup) => !skipReason(target, { ...setup, steps: [] }, spec));
  // With no model to play, each scenario is skipped with its reason.
  const models = playable.length > 0 ? playable : known;
  const has = (feature: Feature): boolean => target.capabilities.features.includes(feature);
  const settings = SETTINGS.filter((setting) => setting === "thinking" || has(setting));
  return { spec, models, home: models[0]!, settings, has };
}
