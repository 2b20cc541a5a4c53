import { valueAt } from "../json.js";
import type { Spec } from "../spec/revisions.js";
import { extraBodyOf } from "./params.js";
import {
  BINARY_LEVELS,
  fields,
  levels,
  ON_LEVEL,
  routeTo,
  switchType,
  type Call,
  type Provider,
  type WireField,
} from "./provider.js";

/** The rule of a Kimi model that cannot stop thinking. */
function alwaysThinksRule(id: string, spec: Spec): "moonshot.k3" | "moonshot.k2-7-code" | undefined {
  const rule = /^kimi-k3/i.test(id)
    ? "moonshot.k3"
    : /^kimi-k2\.7-code/i.test(id)
      ? "moonshot.k2-7-code"
      : undefined;
  return rule && spec.has(rule) ? rule : undefined;
}

function thinkingFields({ model, level, spec }: Call): WireField[] {
  const rule = alwaysThinksRule(model.id, spec);
  if (rule === "moonshot.k3") {
    return fields(rule, {
      reasoning_effort: "max",
      thinking: undefined,
      temperature: undefined,
      top_p: undefined,
    });
  }
  const toggle = rule
    ? fields(rule, { thinking: undefined })
    : fields("moonshot.switch", { "thinking.type": switchType(level) });
  const choice = valueAt(extraBodyOf(model.params), ["tool_choice"]);
  const isRefused = level !== "off" && choice !== undefined && choice !== "auto" && choice !== "none";
  return isRefused ? [...toggle, ...fields("moonshot.tool-choice", { tool_choice: "auto" })] : toggle;
}

export const moonshot: Provider = {
  profile({ id }, spec) {
    const rule = alwaysThinksRule(id, spec);
    if (!rule) return { rule: "moonshot.menu", levels: BINARY_LEVELS, defaultLevel: "off" };
    return rule === "moonshot.k3"
      ? { rule, levels: levels("max"), defaultLevel: "max", overridesCatalog: true }
      : { rule, levels: [ON_LEVEL], defaultLevel: "low", overridesCatalog: true };
  },
  route: routeTo("chat-completions", "https://api.moonshot.ai/v1"),
  thinkingFields,
};
