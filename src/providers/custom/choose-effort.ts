import { objectAt, stringAt } from "../../json.js";
import type { Model } from "../../models/model.js";
import type { Spec } from "../../spec/revisions.js";
import { hasFault } from "../../spec/row-traits.js";
import type { RuleId } from "../../spec/rules.js";
import { hasTrait } from "../../spec/traits.js";
import { clampStep, passedStep, STEPS, type Ladder, type Step } from "../passed-level.js";
import type { Call } from "../provider.js";
import { isOpenAiHost } from "./hosts.js";
import { declaredEfforts, hasCatalogEfforts, knownEfforts, listedEfforts } from "./known-efforts.js";

/** What a level becomes in OpenAI's two formats. */
export interface Choice {
  /** Absent when the model has none that fits. */
  effort?: string;
  /** For the formats that have only a switch. */
  thinks: boolean;
  rule: RuleId;
}

const PLAIN_EFFORTS = ["low", "medium", "high"];

/** What a level falls back to before `sharedEfforts`. With none of these, it is the first that the model lists. */
const NEIGHBOURS: Partial<Record<Step, string[]>> = {
  minimal: ["low", "medium"],
  low: ["medium"],
  xhigh: ["high"],
  max: ["xhigh"],
};

const isOff = (effort: string): boolean => /^(?:off|none)$/i.test(effort);

/** The name that `compat.reasoningEffortMap` has for a step. */
export function renamedEffort({ compat }: Model, step: string): string | undefined {
  const map = objectAt(compat, ["reasoningEffortMap"]);
  const key = Object.hasOwn(map, step)
    ? step
    : Object.keys(map).find((other) => other.toLowerCase() === step);

  return key && stringAt(map, [key])?.trim();
}

/** Whether the row's `reasoningEffortMap` gives it a step, on a route that sends efforts. */
export function renamesStep(model: Model, step: Step, spec: Spec): boolean {
  const { api = "openai-completions", compat } = model;
  const hasSwitchOnly = api === "openai-completions" && /^(?:qwen|zai)/.test(String(compat.thinkingFormat));
  const sendsEfforts = api.includes("openai") && !hasSwitchOnly && declaredEfforts(model, spec)?.length !== 0;

  return sendsEfforts && hasTrait(spec.release, "sharedEfforts") && Boolean(renamedEffort(model, step));
}

function effortLadder(model: Model, spec: Spec): Ladder {
  const levelMap = model.thinkingLevelMap;
  const ladder = { reasoning: model.reasoning !== false, levelMap };
  const isAtOpenAi = model.provider === "openai" && (model.baseUrl === undefined || isOpenAiHost(model));
  const knowsFamily =
    (isAtOpenAi && hasTrait(spec.release, "catalogFillsRows")) ||
    (hasCatalogEfforts(model) && hasTrait(spec.release, "knowsGpt56"));
  if (hasFault(spec, "custom-xhigh-as-high") && !knowsFamily) return ladder;

  const isShared = hasTrait(spec.release, "sharedEfforts");
  const efforts = isShared || knowsFamily ? knownEfforts(model, spec) : listedEfforts(model);
  const takesTop = (step: Step): boolean =>
    levelMap[step] !== undefined || renamesStep(model, step, spec) || (efforts?.includes(step) ?? false);

  return { ...ladder, takesTop: isShared && efforts?.length === 0 ? () => false : takesTop };
}

/** The strongest effort that is no stronger than the wanted one, else the weakest. */
function nearestByRank(efforts: string[], wanted: string): string | undefined {
  const ranks: readonly string[] = STEPS.slice(1);
  if (!ranks.includes(wanted)) return undefined;

  const taken = ranks.filter((effort) => efforts.includes(effort));
  return taken.findLast((effort) => ranks.indexOf(effort) <= ranks.indexOf(wanted)) ?? taken[0];
}

/** The effort, of those that a model takes, for a step that is wanted under this name. */
export function fittingEffort(
  efforts: string[],
  step: Step,
  wanted: string,
  { release }: Spec,
): string | undefined {
  if (efforts.includes(wanted)) return wanted;
  if (step === "off") return efforts.includes("none") ? "none" : undefined;
  if (isOff(wanted)) return undefined;

  const neighbours = step === "max" && !hasTrait(release, "knowsGpt56") ? [] : (NEIGHBOURS[step] ?? []);
  const near = hasTrait(release, "sharedEfforts")
    ? nearestByRank(efforts, wanted)
    : neighbours.find((effort) => efforts.includes(effort));
  const isUsable = (effort: string): boolean =>
    hasTrait(release, "keepsEffortCase") ? !isOff(effort) : effort !== "none";

  return near ?? efforts.find(isUsable);
}

function plainRule(model: Model, { level }: Call): RuleId {
  if (level === "xhigh" && listedEfforts(model).includes(level)) return "compat.xhigh";
  return model.api === "openai-responses" ? "compat.responses" : "compat.effort";
}

function sharedChoice(call: Call, passed: Step): Choice {
  const { model, spec } = call;
  const step = clampStep(effortLadder(model, spec), passed);
  const renamed = renamedEffort(model, step);
  const mapped = renamed ?? stringAt(model.thinkingLevelMap, [step])?.trim();

  const efforts = knownEfforts(model, spec);
  const effort = efforts
    ? fittingEffort(efforts, step, mapped ?? step, spec)
    : (mapped ?? (step === "off" ? "none" : step));
  const mapRule = renamed ? "compat.effort-map" : "compat.level-map";

  return {
    effort,
    thinks: !isOff(mapped ?? step),
    rule: mapped && mapped === effort ? mapRule : plainRule(model, call),
  };
}

function earlierChoice(call: Call, passed: Step): Choice {
  const { model, spec } = call;
  const isResponses = model.api === "openai-responses";
  const step = passed === "off" && !isResponses && hasFault(spec, "chat-off-sends-high") ? "high" : passed;
  const renamed =
    isResponses && hasFault(spec, "responses-ignore-effort-map") ? undefined : renamedEffort(model, step);

  const plain =
    isResponses || spec.has("compat.minimal-as-low") ? PLAIN_EFFORTS : [...PLAIN_EFFORTS, "minimal"];
  const assumed = renamed && !hasFault(spec, "mapped-effort-dropped") ? [renamed] : plain;
  const effort = fittingEffort(knownEfforts(model, spec) ?? assumed, step, renamed ?? step, spec);
  const isRenamed = renamedEffort(model, passed) !== undefined;

  return { effort, thinks: step !== "off", rule: isRenamed ? "compat.effort-map" : plainRule(model, call) };
}

export function passedEffortStep({ model, spec, level }: Call): Step {
  return passedStep(effortLadder(model, spec), level);
}

export function chooseEffort(call: Call): Choice {
  const choose = hasTrait(call.spec.release, "sharedEfforts") ? sharedChoice : earlierChoice;

  return choose(call, passedEffortStep(call));
}
