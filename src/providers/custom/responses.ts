import { hasTrait } from "../../spec/traits.js";
import { fields, type Call, type WireField } from "../provider.js";
import { chooseEffort, type Choice } from "./choose-effort.js";
import { isOpenAiHost } from "./hosts.js";
import { declaredEfforts, hasCatalogEfforts, knownEfforts } from "./known-efforts.js";

const EFFORT = "reasoning.effort";

/** At another host a model's id is no proof that `none` is understood. Only a list is, in its row or in the catalog. */
function takesNone({ model, spec }: Call): boolean {
  const elsewhere = hasTrait(spec.release, "sharedEfforts") ? declaredEfforts : undefined;
  const isOpenAi = isOpenAiHost(model) || (hasCatalogEfforts(model) && elsewhere !== undefined);
  const efforts = (isOpenAi ? knownEfforts : elsewhere)?.(model, spec);

  return efforts?.includes("none") ?? false;
}

/** OpenAI refuses `minimal` beside a web search, and every turn with tools offers one. */
function besideWebSearch(call: Call): Choice {
  const choice = chooseEffort(call);
  if (choice.effort !== "minimal" || call.model.compat.supportsTools === false) return choice;

  const raised = (["low", "medium", "high"] as const)
    .map((level) => chooseEffort({ ...call, level }).effort)
    .find((effort) => effort !== undefined && effort !== "none" && effort !== "minimal");
  return { ...choice, effort: raised ?? "minimal", rule: "compat.responses" };
}

/** The thinking fields of a row on the Responses API. No `thinkingFormat` applies to it. */
export function responsesFields(call: Call): WireField[] {
  if (call.model.reasoning === false) return fields("compat.not-reasoning", { [EFFORT]: undefined });

  const { effort, rule } = besideWebSearch(call);
  if (effort !== "none" || takesNone(call)) return fields(rule, { [EFFORT]: effort });
  return fields("compat.responses", { [EFFORT]: undefined });
}
