import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { valuesOf } from "../../../../src/directives/vocabulary.js";
import { createContext } from "../../../../src/resolver/context.js";
import type { Policy } from "../../../../src/resolver/policy.js";
import type { Spec } from "../../../../src/spec/revisions.js";
import type { RuleId } from "../../../../src/spec/rules.js";
import type { Setup } from "../../../protocol/adapter.js";
import { TEST_MODEL } from "../../../protocol/scenario.js";
import { CUSTOM, GRADED, OLLAMA, OPENROUTER, reasoning } from "../../declared-providers.js";
import type { World } from "../world.js";
import { anyOf } from "./any-of.js";

/** The models that a host knows only from its config. They share one, so that a scenario can switch between them. */
const PROVIDERS = {
  custom: { ...CUSTOM, models: [GRADED] },
  ollama: { ...OLLAMA, models: [reasoning("qwen3:8b")] },
  openrouter: { ...OPENROUTER, models: [reasoning("deepseek/deepseek-v4-pro")] },
};

/** Each with the rule by which a release knows it. Failures shrink towards the first. */
const MODELS: [model: string, since?: RuleId][] = [
  ["openai/gpt-5.5"],
  ["anthropic/claude-opus-4-7"],
  ["anthropic/claude-sonnet-4-6"],
  ["anthropic/claude-haiku-4-5"],
  ["anthropic/claude-opus-4-8", "claude.opus-4-8"],
  ["openai/gpt-5.6-sol", "openai.ultra"],
  ["google/gemini-2.5-flash"],
  ["google/gemini-3-flash-preview"],
  ["google/gemini-3.1-pro-preview"],
  ["deepseek/deepseek-v4-pro"],
  ["openrouter/deepseek/deepseek-v4-pro"],
  ["ollama/qwen3:8b"],
  ["custom/graded"],
  ["minimax/MiniMax-M2.7"],
  ["minimax/MiniMax-M3", "minimax.m3"],
  ["zai/glm-5.1"],
  ["zai/glm-5.2", "zai.glm-5-2"],
  ["zai/glm-5.3", "zai.glm-5-3"],
  ["moonshot/kimi-k2.6"],
  ["moonshot/kimi-k2.7-code", "moonshot.k2-7-code"],
  ["kimi/k3", "kimi.k3"],
  ["amazon-bedrock/us.anthropic.claude-sonnet-4-6"],
  ["claude-cli/claude-opus-4-7"],
];

export function modelsIn(spec: Spec): Setup[] {
  return MODELS.filter(([, since]) => !since || spec.has(since)).map(([model]) =>
    Object.hasOwn(PROVIDERS, model.split("/")[0]!)
      ? { model, config: { models: { providers: PROVIDERS } } }
      : { model },
  );
}

/** The menu that the reference gives a model. Generators aim with it; no law's verdict rests on it. */
export function likelyPolicy({ model, config }: Setup, spec: Spec): Policy {
  return createContext({ spec, model, config }).policy;
}

/** The test plugin's model, with any menu and default. */
function profiledModel(spec: Spec): Arbitrary<Setup> {
  const enabled = valuesOf("thinking", spec).filter((level) => level !== "off" && level !== "ultra");
  return fc
    .tuple(fc.subarray(enabled, { minLength: 1 }), fc.nat(enabled.length), fc.boolean())
    .map(([ids, defaultIndex, isLabelled]) => {
      const levels = ids.map((id) => (isLabelled && id === "low" ? { id, label: "on" } : { id }));
      const defaultLevel = ids[defaultIndex];
      const profile = { levels: [{ id: "off" }, ...levels], ...(defaultLevel && { defaultLevel }) };
      return { model: TEST_MODEL, plugin: { profile } };
    });
}

export function anyModel(world: World): Arbitrary<Setup> {
  if (!world.has("plugin")) return anyOf(world.models);
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: anyOf(world.models), weight: 7 },
    { arbitrary: profiledModel(world.spec), weight: 1 },
  );
}
