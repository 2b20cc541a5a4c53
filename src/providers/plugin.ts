import type { Model } from "../models/model.js";
import type { JsonObject } from "../json.js";
import { BASE_LEVELS } from "../spec/levels.js";
import type { Spec } from "../spec/revisions.js";
import { BINARY_LEVELS, levels, type RuledProfile, type ThinkingProfile } from "./provider.js";

/** What a profile hook is told about a model. */
export interface ProfileContext {
  provider: string;
  modelId: string;
  api?: string;
  reasoning?: boolean;
  compat?: JsonObject;
  thinkingLevelMap?: JsonObject;
  params?: JsonObject;
}

/** The hooks with which a provider plugin declares its levels. The last three are the legacy ones. */
export interface ProviderHooks {
  resolveThinkingProfile?(context: ProfileContext): ThinkingProfile | null | undefined;
  supportsXHighThinking?(context: ProfileContext): boolean | undefined;
  isBinaryThinking?(context: ProfileContext): boolean | undefined;
  resolveDefaultThinkingLevel?(context: ProfileContext): string | null | undefined;
}

/** What a plugin's hooks declare for a model, if anything. */
export function pluginProfile(hooks: ProviderHooks, model: Model, spec: Spec): RuledProfile | undefined {
  const { provider, id: modelId, api, reasoning, compat, thinkingLevelMap, params } = model;
  const context = { provider, modelId, api, reasoning, compat, thinkingLevelMap, params };
  const profile = hooks.resolveThinkingProfile?.(context);
  if (profile?.levels.length)
    return { levels: profile.levels, defaultLevel: profile.defaultLevel, rule: "profile.hook" };
  if (!spec.has("profile.legacy")) return undefined;

  const isBinary = hooks.isBinaryThinking?.(context);
  const hasXHigh = hooks.supportsXHighThinking?.(context);
  const defaultLevel = hooks.resolveDefaultThinkingLevel?.(context);
  if (!isBinary && !hasXHigh && !defaultLevel) return undefined;
  const graded = hasXHigh ? levels(...BASE_LEVELS, "xhigh") : levels(...BASE_LEVELS);
  return { rule: "profile.legacy", levels: isBinary ? BINARY_LEVELS : graded, defaultLevel };
}
