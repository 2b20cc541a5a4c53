import { listAt } from "../../json.js";
import { fieldAt, never, oneOf, type Clause, type Contract } from "./contract.js";

const SDK = "@anthropic-ai/sdk 1.25.0";
const MIN_BUDGET = 1024;

export const CLAUDE_EFFORTS = ["low", "medium", "high", "xhigh", "max"];

/** The thinking modes that each generation lacks, on any route. `prefix` leads to the Messages API's fields. */
export function claudeModeClauses(prefix = ""): Clause[] {
  const type = `${prefix}thinking.type`;
  const alwaysThinks = { source: "Anthropic's Fable 5 migration guide", models: /claude-(fable|mythos)-5/ };
  const source = "AWS's page on Claude's adaptive thinking";
  return [
    { source, models: /claude-opus-4-7/, fault: never(type, "enabled") },
    { source, models: /claude-(opus|sonnet|haiku)-4-5/, fault: never(type, "adaptive") },
    { ...alwaysThinks, fault: never(type, "enabled") },
    { ...alwaysThinks, fault: never(type, "disabled") },
  ];
}

const budgetFault: Clause["fault"] = (body) => {
  if (fieldAt(body, "thinking.type") !== "enabled") return undefined;
  const budget = fieldAt(body, "thinking.budget_tokens");
  if (typeof budget !== "number" || budget < MIN_BUDGET)
    return `thinking.budget_tokens must be at least ${MIN_BUDGET}`;
  // A beta header, which a body does not show, lifts the upper bound for requests with tools.
  const isBounded = listAt(body, ["tools"]).length === 0;
  return isBounded && budget >= Number(body.max_tokens)
    ? "thinking.budget_tokens must be less than max_tokens"
    : undefined;
};

export const anthropic: Contract = {
  vendor: "Anthropic",
  host: /^api\.anthropic\.com$/,
  clauses: {
    "anthropic-messages": [
      { source: SDK, fault: oneOf("thinking.type", ["enabled", "disabled", "adaptive", "between_tools"]) },
      { source: SDK, fault: oneOf("output_config.effort", CLAUDE_EFFORTS) },
      { source: SDK, fault: oneOf("service_tier", ["auto", "standard_only"]) },
      { source: SDK, fault: oneOf("speed", ["standard", "fast"]) },
      ...claudeModeClauses(),
      { source: SDK, fault: budgetFault },
    ],
  },
};
