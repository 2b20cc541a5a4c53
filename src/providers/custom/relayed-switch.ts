import { hasTrait } from "../../spec/traits.js";
import { isTop } from "../passed-level.js";
import { fields, type Call, type WireField } from "../provider.js";
import { passedEffortStep } from "./choose-effort.js";
import { dropsSwitch, switchFormat } from "./hosts.js";

function hasSwitch({ model, spec }: Call): boolean {
  if (dropsSwitch(model, spec)) return false;

  // Relays put a vendor before the name, and a variant after it.
  const name = model.id.toLowerCase().replace(/:.*/, "").replace(/.*\//, "");

  if (/^deepseek-v4-(?:flash|pro)$/.test(name)) {
    const implied = hasTrait(spec.release, "hostFormatBarsSwitch") ? switchFormat(model, spec) : undefined;
    return (model.compat.thinkingFormat ?? implied ?? "deepseek") === "deepseek";
  }
  if (/^mimo-v2\.6-(?:flash|pro-ultraspeed)$/.test(name)) return hasTrait(spec.release, "knowsMiMo26");
  return /^mimo-v2(?:-pro|-omni|\.5|\.5-pro|\.6-pro)$/.test(name);
}

/** DeepSeek V4 and MiMo get DeepSeek's own fields on any chat server, whatever their row says about reasoning. */
export function relayedSwitch(call: Call): WireField[] {
  if (!hasSwitch(call)) return [];

  const level = hasTrait(call.spec.release, "sharedEfforts") ? passedEffortStep(call) : call.level;
  return fields(
    "compat.relayed-switch",
    level === "off"
      ? { "thinking.type": "disabled", reasoning_effort: undefined, reasoning: undefined }
      : { "thinking.type": "enabled", reasoning_effort: isTop(level) || level === "ultra" ? "max" : "high" },
  );
}
