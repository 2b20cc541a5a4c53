import { ANTHROPIC_SDK, claudeClauses, type ClaudeRoute } from "./claude.js";
import { fieldAt, oneOf, type Contract } from "./contract.js";

const MESSAGES: ClaudeRoute = {
  prefix: "",
  maxTokens: "max_tokens",
  temperature: "temperature",
  topP: "top_p",
  tools: "tools",
  forcesTool: (body) => ["any", "tool"].includes(String(fieldAt(body, "tool_choice.type"))),
  betas: (_body, headers) => headers && (headers.get("anthropic-beta") ?? "").split(/\s*,\s*/),
};

export const anthropic: Contract = {
  vendor: "Anthropic",
  host: /^api\.anthropic\.com$/,
  clauses: {
    "anthropic-messages": [
      ...claudeClauses(MESSAGES),
      { source: ANTHROPIC_SDK, fault: oneOf("service_tier", ["auto", "standard_only"]) },
      { source: ANTHROPIC_SDK, fault: oneOf("speed", ["standard", "fast"]) },
    ],
  },
};
