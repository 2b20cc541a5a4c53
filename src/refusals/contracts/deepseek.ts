import { oneOf, type Contract } from "./contract.js";
import { OPENAI_EFFORTS } from "./openai.js";

export const deepseek: Contract = {
  vendor: "DeepSeek",
  host: /^api\.deepseek\.com$/,
  clauses: {
    "chat-completions": [
      // The guide's own efforts, and those that it maps to them.
      {
        source: "DeepSeek's thinking mode guide",
        fault: oneOf("reasoning_effort", [...OPENAI_EFFORTS, "ultra"]),
      },
    ],
  },
};
