import { oneOf, typedObject, type Contract } from "./contract.js";
import { OPENAI_EFFORTS } from "./openai.js";

const source = "DeepSeek's thinking mode guide";

export const deepseek: Contract = {
  vendor: "DeepSeek",
  host: /^api\.deepseek\.com$/,
  clauses: {
    "chat-completions": [
      { source, fault: typedObject("thinking", ["enabled", "disabled", "adaptive"]) },
      // The guide's own efforts, and those that it maps to them.
      { source, fault: oneOf("reasoning_effort", [...OPENAI_EFFORTS, "ultra"]) },
    ],
  },
};
