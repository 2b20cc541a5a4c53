import { normalizeThinkingLevel } from "../../directives/vocabulary.js";
import type { Model } from "../../models/model.js";
import { BASE_LEVELS, type ThinkingLevel } from "../../spec/levels.js";
import type { Spec } from "../../spec/revisions.js";
import { hasTrait } from "../../spec/traits.js";
import { levels, type RuledProfile } from "../provider.js";
import { renamesStep } from "./choose-effort.js";
import { listedEfforts } from "./known-efforts.js";

const TOP_LEVELS = ["xhigh", "max"] as const;

function listedLevels(model: Model, spec: Spec): ThinkingLevel[] {
  const optional: ThinkingLevel[] = spec.has("compat.advanced")
    ? ["xhigh", "adaptive", "max", "ultra"]
    : ["xhigh"];
  const listed = listedEfforts(model).map((word) =>
    hasTrait(spec.release, "menuReadsEffortAliases") ? normalizeThinkingLevel(word, spec) : word,
  );

  return optional.filter((level) => listed.includes(level));
}

/** The base levels, and the higher ones that the model's catalog row opts into. */
export function genericProfile(model: Model, spec: Spec): RuledProfile {
  const levelMap = hasTrait(spec.release, "menuReadsLevelMap") ? model.thinkingLevelMap : {};
  const levelRules: RuledProfile["levelRules"] = {};

  for (const level of TOP_LEVELS) if (levelMap[level]) levelRules[level] = "compat.level-map";
  for (const level of listedLevels(model, spec))
    levelRules[level] = level === "xhigh" ? "compat.xhigh" : "compat.advanced";
  if (levelRules.max && levelMap.max !== null) levelRules.ultra = "compat.advanced";

  const all = [...BASE_LEVELS, ...(Object.keys(levelRules) as ThinkingLevel[])];
  const removed = all.filter((level) => levelMap[level] === null);
  for (const level of removed)
    levelRules[level] = spec.has("profile.level-map") ? "profile.level-map" : "compat.level-map";

  return {
    rule: model.reasoning === undefined ? "compat.assumed" : "compat.effort",
    levels: levels(...all.filter((level) => !removed.includes(level))),
    levelRules,
  };
}

/** Any profile, with the top levels that the row's `reasoningEffortMap` has a name for. */
export function withRenamedLevels(profile: RuledProfile, model: Model, spec: Spec): RuledProfile {
  const added = TOP_LEVELS.filter(
    (level) =>
      model.api !== undefined &&
      renamesStep(model, level, spec) &&
      !profile.levels.some(({ id }) => id === level),
  );
  if (added.length === 0) return profile;

  return {
    ...profile,
    levels: [...profile.levels, ...levels(...added)],
    levelRules: {
      ...profile.levelRules,
      ...Object.fromEntries(added.map((level) => [level, "compat.effort-map-menu"])),
    },
  };
}
