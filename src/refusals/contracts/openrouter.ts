import { fieldAt, objectOnly, oneOf, type Clause, type Contract } from "./contract.js";
import { OPENAI_EFFORTS } from "./openai.js";

const source = "@openrouter/sdk 1.3.19";

const conflict: Clause["fault"] = (body) => {
  const [flat, nested] = [fieldAt(body, "reasoning_effort"), fieldAt(body, "reasoning.effort")];
  return flat !== undefined && nested !== undefined && flat !== nested
    ? "reasoning_effort and reasoning.effort must not differ"
    : undefined;
};

export const openrouter: Contract = {
  vendor: "OpenRouter",
  host: /^openrouter\.ai$/,
  clauses: {
    "chat-completions": [
      { source, fault: objectOnly("reasoning") },
      { source, fault: oneOf("reasoning.effort", OPENAI_EFFORTS) },
      { source, fault: oneOf("reasoning_effort", OPENAI_EFFORTS) },
      { source, fault: conflict },
    ],
  },
};
