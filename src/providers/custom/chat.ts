import type { Model } from "../../models/model.js";
import { hasTrait } from "../../spec/traits.js";
import { fields, overlaid, type Call, type WireField } from "../provider.js";
import { chooseEffort } from "./choose-effort.js";
import { hostFormat, hostTakesEffort, servesGpt } from "./hosts.js";
import { declaredEfforts } from "./known-efforts.js";

const EFFORT = "reasoning_effort";

/** The flag that each of Qwen's formats has instead of an effort. */
export const QWEN_FLAGS = new Map<unknown, string>([
  ["qwen", "enable_thinking"],
  ["qwen-chat-template", "chat_template_kwargs.enable_thinking"],
]);

function formatFields(call: Call): WireField[] {
  const { model, spec } = call;
  if (model.reasoning === false) return fields("compat.not-reasoning", { [EFFORT]: undefined });

  const format = model.compat.thinkingFormat ?? hostFormat(model, spec);
  const { effort, thinks, rule } = chooseEffort(call);
  const isShared = hasTrait(spec.release, "sharedEfforts");

  const flag = QWEN_FLAGS.get(format);
  if (flag) return fields("compat.thinking-format", { [flag]: thinks });

  const toggle = fields("compat.thinking-format", { "reasoning.enabled": thinks });
  if (format === "openrouter") {
    if (isShared && declaredEfforts(model, spec)?.length === 0) return toggle;
    return fields(rule === "compat.effort" ? "compat.thinking-format" : rule, { "reasoning.effort": effort });
  }

  const takesEffort =
    model.compat.supportsReasoningEffort ?? (hostTakesEffort(model, spec) || !spec.has("compat.no-effort"));
  const scalar = takesEffort
    ? fields(rule, { [EFFORT]: effort })
    : fields("compat.no-effort", { [EFFORT]: undefined });
  if (format !== "together") return scalar;

  return takesEffort && (thinks || !isShared) ? [...toggle, ...scalar] : toggle;
}

/** An Azure deployment can have any id, so its name counts too. */
function isGpt({ id, name = "" }: Model, version: string): boolean {
  return [id, name].some(
    (text) =>
      text
        .toLowerCase()
        .split(/[\s(-]/, 2)
        .join("-") === `gpt-${version}`,
  );
}

/** Some GPT models refuse an effort in a chat request that has tools, as every turn's has. */
function besideTools({ model, spec: { release } }: Call): WireField[] {
  if (model.compat.supportsTools === false) return [];

  const isDirect = servesGpt(model);
  if (isDirect && isGpt(model, "5.6") && hasTrait(release, "toolsStopGpt56")) {
    const alone = hasTrait(release, "sharedEfforts") ? {} : { "reasoning.effort": undefined };
    return fields("compat.gpt-tools", { ...alone, [EFFORT]: "none" });
  }

  const isMini = /^gpt-5\.4-mini(?:-|$)/i.test(model.id) && (isDirect || !hasTrait(release, "sharedEfforts"));
  return isMini || (isDirect && isGpt(model, "5.5"))
    ? fields("compat.gpt-tools", { [EFFORT]: undefined })
    : [];
}

/** The thinking fields of a row on chat completions, before any plugin or param changes them. */
export function chatFields(call: Call): WireField[] {
  return overlaid(formatFields(call), besideTools(call));
}
