import { hasTrait } from "../../spec/traits.js";
import { fields, type Call, type WireField } from "../provider.js";
import { chooseEffort } from "./choose-effort.js";
import { isOpenAiHost } from "./hosts.js";
import { declaredEfforts, knownEfforts } from "./known-efforts.js";

const EFFORT = "reasoning.effort";

/** At another host a model's id is no proof that `none` is understood. Only the row's own list is. */
function takesNone({ model, spec }: Call): boolean {
  const elsewhere = hasTrait(spec.release, "sharedEfforts") ? declaredEfforts : undefined;
  const efforts = (isOpenAiHost(model) ? knownEfforts : elsewhere)?.(model, spec);

  return efforts?.includes("none") ?? false;
}

/** The thinking fields of a row on the Responses API. No `thinkingFormat` applies to it. */
export function responsesFields(call: Call): WireField[] {
  if (call.model.reasoning === false) return fields("compat.not-reasoning", { [EFFORT]: undefined });

  const { effort, rule } = chooseEffort(call);
  if (effort !== "none" || takesNone(call)) return fields(rule, { [EFFORT]: effort });
  return fields("compat.responses", { [EFFORT]: undefined });
}
