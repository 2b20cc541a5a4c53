import type { JsonObject } from "../../../src/json.js";
import type { ProviderHooks } from "../../../src/providers/plugin.js";
import { createContext, type Context } from "../../../src/resolver/context.js";
import type { Spec } from "../../../src/spec/revisions.js";
import { actorOf, TEST_MODEL, type Scenario, type Step, type TestPlugin } from "../../protocol/scenario.js";

function hooksOf({ profile, legacy }: TestPlugin): ProviderHooks {
  return {
    resolveThinkingProfile: () => profile,
    supportsXHighThinking: () => legacy?.supportsXHighThinking,
    isBinaryThinking: () => legacy?.isBinaryThinking,
    resolveDefaultThinkingLevel: () => legacy?.resolveDefaultThinkingLevel,
  };
}

/** The resolver's view of a step, under the model and config that earlier steps have left. */
export function contextAt(
  scenario: Scenario,
  step: Step,
  now: { model: string; config?: JsonObject },
  spec: Spec,
): Context {
  const hooks = now.model === TEST_MODEL && scenario.plugin ? hooksOf(scenario.plugin) : undefined;
  return createContext({ spec, ...now, ...actorOf(scenario, step), auth: scenario.auth ?? "api-key", hooks });
}
