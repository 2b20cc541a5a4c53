import { fastIsIdle, whyNoEffect } from "../releases/level-effects.js";
import { describeValue } from "../describe-value.js";
import type { CheckedAnswer } from "../releases/release-behaviour.js";
import { isUnknown, type ServedModel } from "../releases/served-model.js";
import type { ModelUse } from "../releases/uses.js";
import { isFastPath } from "../providers/sent-fields.js";
import { formatPath, type Fault } from "./finding.js";

/** One use of a model, with nothing stored and no directive. */
export interface Pairing {
  use: ModelUse;
  served: ServedModel;
  answer: CheckedAnswer;
}

/** A setting of the config for which the release sends something else than its page says. */
function unkeptFault(
  { served: { context }, answer }: Pairing,
  setting: "thinking" | "fast",
): Fault | undefined {
  const { path, value } = answer.settings[setting].winner;
  const differences = answer.page.filter(
    ({ field }) =>
      field.startsWith("body.") && isFastPath(field.slice("body.".length)) === (setting === "fast"),
  );
  const [first] = differences;
  if (!path || !first) return undefined;

  const sent = differences.map(
    ({ field, release, page }) =>
      `${field.slice("body.".length)} is ${describeValue(release)}, not ${describeValue(page)}`,
  );
  return {
    check: "not-carried-out",
    severity: "warning",
    path,
    message:
      `OpenClaw ${context.spec.release} does not carry out ${setting === "fast" ? "fast mode " : ""}${value} on ${context.model.ref}: ${sent.join("; ")}.` +
      (first.reason ? ` ${first.reason} [${first.deviation}]` : ""),
    fix: "See what each level sends with thinkcheck levels, and what another release does with thinkcheck upgrade.",
  };
}

function thinkingFault({ served, answer }: Pairing): Fault | undefined {
  const { winner, remap } = answer.settings.thinking;
  const { path, value } = winner;
  if (!path) return undefined;
  const { model, policy } = served.context;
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

  const noEffect = value === "off" ? undefined : whyNoEffect(served);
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

function fastFault({ served, answer }: Pairing): Fault | undefined {
  const { path } = answer.settings.fast.winner;
  if (!path || !fastIsIdle(served, answer)) return undefined;
  const message = `Fast mode has no effect on ${served.context.model.ref}: the request is the same without it.`;
  return {
    check: "fast-no-effect",
    severity: "warning",
    path,
    message,
    fix: "Set it only for models that have a fast mode.",
  };
}

function refusalFault({ use, served, answer: { settings, refusal } }: Pairing): Fault | undefined {
  if (!refusal) return undefined;
  const { value, winner } = settings.thinking;
  return {
    check: "vendor-refusal",
    severity: "error",
    path: winner.path ?? use.name.path ?? [],
    message: `With ${served.context.model.ref} at ${value}, ${refusal}.`,
    fix: "Choose another level, or correct the model's params.",
  };
}

/** What the config's defaults do on one model. A model that is not known raises no alarm. */
export function checkModel(pairing: Pairing): Fault[] {
  if (isUnknown(pairing.served)) return [];

  // The reader of a finding at a shared default may not know where its model comes from.
  const { kind, name } = pairing.use;
  const origin =
    kind !== "chat" && kind !== "fallback" && name.path
      ? ` The model is named by ${formatPath(name.path)}.`
      : "";

  return [
    thinkingFault(pairing) ?? unkeptFault(pairing, "thinking"),
    unkeptFault(pairing, "fast") ?? fastFault(pairing),
    refusalFault(pairing),
  ].flatMap((fault) => (fault ? { ...fault, fix: fault.fix + origin } : []));
}
