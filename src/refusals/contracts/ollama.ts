import { fieldAt, type Contract } from "./contract.js";

export const ollama: Contract = {
  vendor: "Ollama",
  host: /^ollama\.com$|:11434$/,
  clauses: {
    ollama: [
      {
        source: "Ollama's api/types.go",
        // Which names a server takes depends on its version and on the model, so any string passes.
        fault: (body) =>
          ["undefined", "boolean", "string"].includes(typeof fieldAt(body, "think"))
            ? undefined
            : "think must be a boolean or the name of a level",
      },
    ],
  },
};
