import { listAt } from "../../json.js";
import { CLAUDE_EFFORTS, claudeClauses, type ClaudeRoute } from "./claude.js";
import { fieldAt, oneOf, type Contract } from "./contract.js";

const CONVERSE: ClaudeRoute = {
  prefix: "additionalModelRequestFields.",
  maxTokens: "inferenceConfig.maxTokens",
  temperature: "inferenceConfig.temperature",
  topP: "inferenceConfig.topP",
  tools: "toolConfig.tools",
  forcesTool: (body) => ["any", "tool"].some((kind) => fieldAt(body, `toolConfig.toolChoice.${kind}`)),
  betas: (body) => listAt(body, ["additionalModelRequestFields", "anthropic_beta"]),
};

export const bedrock: Contract = {
  vendor: "Amazon Bedrock",
  host: /^bedrock-runtime\.[a-z\d-]+\.amazonaws\.com$/,
  clauses: {
    "bedrock-converse": [
      {
        source: "@aws-sdk/client-bedrock-runtime 3.1199.0",
        fault: oneOf("outputConfig.effort", CLAUDE_EFFORTS),
      },
      // Bedrock passes these fields on to any vendor's model.
      ...claudeClauses(CONVERSE).map((clause) => ({ models: /claude/, ...clause })),
    ],
  },
};
