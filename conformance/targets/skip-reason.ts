import { parseCommand } from "../../src/directives/commands.js";
import { parseMessage } from "../../src/directives/parse.js";
import { channelModels } from "../../src/models/channel-models.js";
import { createContext } from "../../src/resolver/context.js";
import { levelsOfferedBy } from "../../src/resolver/failover.js";
import { offers } from "../../src/resolver/policy.js";
import { isThinkingLevel, type ThinkingLevel } from "../../src/spec/levels.js";
import type { Spec } from "../../src/spec/revisions.js";
import { OVERRIDE_KEYS, SETTINGS } from "../../src/spec/settings.js";
import { matchesGlob } from "../../src/glob.js";
import { FEATURES, type Feature } from "../protocol/capabilities.js";
import { fallbacksIn } from "../protocol/chat-models.js";
import {
  actorOf,
  answersOf,
  configsOf,
  kindOf,
  modelsOf,
  type Answer,
  type Scenario,
  type Step,
} from "../protocol/scenario.js";
import type { Target } from "./target.js";

type Needs = (Feature | false | undefined)[];

const COMMAND_FEATURES = {
  model: "model-command",
  new: "reset",
  reset: "reset",
  compact: "compaction",
} as const;

function answerNeeds({ tool, error, meanwhile }: Answer): Needs {
  return [
    "answers",
    tool && "tools",
    tool?.name === "session_status" && "status-tool",
    error && levelsOfferedBy(error.message).length > 0 && "failover",
    meanwhile && ("send" in meanwhile ? "mid-run" : "clock"),
  ];
}

/** Every setting but thinking is a feature of its own. */
function settingNeeds(overrides: object): Needs {
  return SETTINGS.map((setting) => setting !== "thinking" && OVERRIDE_KEYS[setting] in overrides && setting);
}

function messageNeeds(message: string, spec: Spec): Needs {
  const settings = parseMessage(message, spec).directives.map(({ setting }) => setting);
  const command = parseCommand(message);

  return [
    (settings.length > 0 || message.startsWith("/")) && "directives",
    ...settings.map((setting) => setting !== "thinking" && setting),
    message.trim() === "/status" && "status",
    command && COMMAND_FEATURES[command.name],
  ];
}

function kindNeeds(given: Step, spec: Spec): Needs {
  const { kind, step } = kindOf(given);

  switch (kind) {
    case "send":
      return messageNeeds(step.send, spec);
    case "pick":
      return [...settingNeeds(step.pick), "picker"];
    case "invoke":
      return [step.invoke, step.thinking === "default" && "invoke-default"];
    case "heartbeat":
      return ["heartbeat"];
    case "spawn":
      return ["subagent", "fastMode" in step.spawn && "fast", ...messageNeeds(step.message ?? "", spec)];
    case "cron":
      return ["cron", ...settingNeeds(step.cron.stored ?? {})];
    case "hook":
      return ["hook"];
    case "config":
      return ["config"];
    case "waitSeconds":
      return ["clock"];
    case "model":
      return [];
  }
}

function stepNeeds(step: Step, spec: Spec): Needs {
  return [
    ...kindNeeds(step, spec),
    ("sender" in step || "agent" in step) && "senders",
    ...answersOf(step).flatMap(answerNeeds),
  ];
}

/** What it takes for a chat to be on another model than the scenario's, or to be a group. */
function chatNeeds(scenario: Scenario): Needs {
  const configs = configsOf(scenario);
  const fails = scenario.steps.flatMap(answersOf).some(({ error }) => error);

  return [
    scenario.steps.some((step) => actorOf(scenario, step).sender.group) && "groups",
    configs.flatMap(channelModels).length > 0 && "channel-models",
    fails && configs.flatMap(fallbacksIn).length > 0 && "failover",
  ];
}

/** The features that playing a scenario takes. */
function featuresUsedBy(scenario: Scenario, spec: Spec): Feature[] {
  const needs: Needs = [
    scenario.stored && "stored",
    ...settingNeeds(scenario.stored ?? {}),
    scenario.config && "config",
    scenario.plugin && "plugin",
    scenario.auth === "oauth" && "oauth",
    (scenario.sender ?? scenario.agent) !== undefined && "senders",
    ...scenario.steps.flatMap((step) => stepNeeds(step, spec)),
    ...chatNeeds(scenario),
  ];
  return needs.filter((need) => typeof need === "string");
}

/** The thinking levels that a scenario stores or types. */
function levelsIn({ stored, steps }: Scenario, spec: Spec): ThinkingLevel[] {
  const typed = steps
    .flatMap((step) => ("send" in step ? parseMessage(step.send, spec).directives : []))
    .map(({ setting, meaning }) => setting === "thinking" && meaning?.value);
  return [stored?.thinkingLevel, ...typed].filter(isThinkingLevel);
}

/** Whether the outcome rests on a model's default level, or on a level that the model does not offer. */
function needsProfiles(scenario: Scenario, spec: Spec, observed: readonly Feature[]): boolean {
  const levels = levelsIn(scenario, spec);
  if (levels.length === 0) return observed.includes("requests");
  return modelsOf(scenario).some((model) => {
    const { policy } = createContext({ spec, model, config: scenario.config });
    return levels.some((level) => !offers(policy, level));
  });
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
  const level = levels && levelsIn(scenario, spec).find((used) => !levels.includes(used));
  if (level) return `the target does not support the level ${level}`;
  if (!features.includes("profiles") && needsProfiles(scenario, spec, observed))
    return `the target does not support ${FEATURES.profiles}`;
  return target.whyNot?.(scenario);
}
