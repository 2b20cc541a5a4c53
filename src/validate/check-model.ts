import type { Path } from "../json.js";
import { refusalOf } from "../refusals/refusals.js";
import type { Context } from "../resolver/context.js";
import { requestFor } from "../resolver/model-call.js";
import type { Resolution, Resolutions } from "../resolver/resolution.js";
import { formatPath, type Fault } from "./finding.js";
import { fastHasEffect, isAssumed, whyNoEffect } from "./level-effects.js";

/** One agent on one of its models, with nothing stored and no directive. */
export interface Pairing {
  context: Context;
  settings: Resolutions;
  /** Where the config names the model. */
  namePath: Path;
}

function thinkingFault(context: Context, { winner: { path, value }, remap }: Resolution): Fault | undefined {
  if (!path) return undefined;
  const { model, policy } = context;
  const warning = (check: Fault["check"], message: string, fix: string): Fault => ({
    check,
    severity: "warning",
    path,
    message,
    fix,
  });
  if (!policy.reasoning && value !== "off") {
    const fix = model.rowPath
      ? `Set reasoning: true in ${formatPath(model.rowPath)} if it can reason; else set the level to off.`
      : "Set the level to off, or use a reasoning model.";
    const cause = model.rowPath ? "its row does not have reasoning: true" : "it is not a reasoning model";
    return warning("not-reasoning", `Thinking at ${value} does nothing on ${model.ref}: ${cause}.`, fix);
  }
  if (remap) {
    const message = `${model.ref} does not offer ${remap.from}, which becomes ${remap.to}.`;
    return warning("level-not-offered", message, `Use one of ${policy.menu} for this model.`);
  }

  const noEffect = value === "off" ? undefined : whyNoEffect(context);
  if (!noEffect) return undefined;

  const fix =
    noEffect.cause === "pinned"
      ? "Remove that from extra_body, or remove the level."
      : "Say in the compat of the model's row what it takes, as with supportsReasoningEffort or thinkingFormat.";
  return warning(
    "level-no-effect",
    `The level ${value} has no effect on ${model.ref}: ${noEffect.text}.`,
    fix,
  );
}

function fastFault(context: Context, { winner: { path }, value }: Resolution): Fault | undefined {
  if (!path || value === "off" || fastHasEffect(context)) return undefined;
  const message = `Fast mode has no effect on ${context.model.ref}: the request is the same without it.`;
  return {
    check: "fast-no-effect",
    severity: "warning",
    path,
    message,
    fix: "Set it only for models that have a fast mode.",
  };
}

function refusalFault({ context, settings, namePath }: Pairing): Fault | undefined {
  const refusal = refusalOf(requestFor(context, settings, "hello"));
  if (!refusal) return undefined;
  const { value, winner } = settings.thinking;
  return {
    check: "vendor-refusal",
    severity: "error",
    path: winner.path ?? namePath,
    message: `With ${context.model.ref} at ${value}, ${refusal}.`,
    fix: "Choose another level, or correct the model's params.",
  };
}

/** What the config's defaults do on one model. A model whose profile is only assumed raises no alarm. */
export function checkModel(pairing: Pairing): Fault[] {
  const { context, settings } = pairing;
  if (isAssumed(context)) return [];
  return [
    thinkingFault(context, settings.thinking),
    fastFault(context, settings.fast),
    refusalFault(pairing),
  ].filter((fault) => fault !== undefined);
}
