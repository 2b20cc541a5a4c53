import { parseMessage } from "../../src/directives/parse.js";
import type { Spec } from "../../src/spec/revisions.js";
import { matchesGlob } from "../baselines/deviation.js";
import { FEATURES, type Feature } from "../protocol/capabilities.js";
import { answersOf, modelsOf, type Answer, type Scenario, type Step } from "../protocol/scenario.js";
import type { Target } from "./target.js";

type Needs = (Feature | false | undefined)[];

function answerNeeds({ tool, meanwhile }: Answer): Needs {
  return ["answers", tool && "tools", meanwhile && ("send" in meanwhile ? "mid-run" : "clock")];
}

function stepNeeds(step: Step, spec: Spec): Needs {
  const settings =
    "send" in step ? parseMessage(step.send, spec).directives.map(({ setting }) => setting) : [];
  return [
    (settings.length > 0 || ("send" in step && step.send.startsWith("/"))) && "directives",
    settings.includes("fast") && "fast",
    "config" in step && "config",
    "pick" in step && "picker",
    "heartbeat" in step && "heartbeat",
    "waitSeconds" in step && "clock",
    "invoke" in step && step.invoke,
    ("sender" in step || "agent" in step) && "senders",
    ...answersOf(step).flatMap(answerNeeds),
  ];
}

/** The features that playing a scenario takes. */
export function featuresUsedBy(scenario: Scenario, spec: Spec): Feature[] {
  const needs: Needs = [
    scenario.stored && "stored",
    scenario.stored?.fastMode !== undefined && "fast",
    scenario.config && "config",
    scenario.plugin && "plugin",
    scenario.auth === "oauth" && "oauth",
    (scenario.sender ?? scenario.agent) !== undefined && "senders",
    ...scenario.steps.flatMap((step) => stepNeeds(step, spec)),
  ];
  return needs.filter((need) => typeof need === "string");
}

/** Why a target cannot play a scenario and show the `observed` features. Undefined when it can. */
export function skipReason(
  target: Target,
  scenario: Scenario,
  spec: Spec,
  observed: readonly Feature[] = [],
): string | undefined {
  const { features, models, levels } = target.capabilities;
  const missing = [...featuresUsedBy(scenario, spec), ...observed].find(
    (feature) => !features.includes(feature),
  );
  if (missing) return `the target does not support ${FEATURES[missing]}`;
  const model = models && modelsOf(scenario).find((ref) => !matchesGlob(ref, models));
  if (model) return `the target does not support the model ${model}`;
  const level = scenario.stored?.thinkingLevel;
  if (level && levels && !levels.includes(level)) return `the target does not support the level ${level}`;
  return target.whyNot?.(scenario);
}
