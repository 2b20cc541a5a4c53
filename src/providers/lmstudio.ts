import { hasTrait } from "../spec/traits.js";
import { fittingEffort, passedEffortStep, renamedEffort } from "./custom/choose-effort.js";
import { knownEfforts } from "./custom/known-efforts.js";
import { generic, openAiFields } from "./generic.js";
import type { Call, Provider, WireField } from "./provider.js";

/** The plugin corrects the effort for `off`, so it is right even where the chat format's own is not. */
function thinkingFields(call: Call): WireField[] {
  const { model, spec } = call;
  const isShared = hasTrait(spec.release, "sharedEfforts");
  const own = openAiFields(call);
  if ((isShared ? passedEffortStep(call) : call.level) !== "off") return own;

  const name = isShared ? "off" : "none";
  const efforts = knownEfforts(model, spec) ?? ["low", "medium", "high"];
  const effort = fittingEffort(efforts, "off", renamedEffort(model, name) ?? name, spec);

  return own.map((field) =>
    field.path === "reasoning_effort" && field.value !== undefined ? { ...field, value: effort } : field,
  );
}

export const lmstudio: Provider = { ...generic, thinkingFields };
