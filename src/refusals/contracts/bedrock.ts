import { CLAUDE_EFFORTS, claudeModeClauses } from "./anthropic.js";
import { oneOf, type Contract } from "./contract.js";

export const bedrock: Contract = {
  vendor: "Amazon Bedrock",
  host: /^bedrock-runtime\.[a-z\d-]+\.amazonaws\.com$/,
  clauses: {
    "bedrock-converse": [
      {
        source: "@aws-sdk/client-bedrock-runtime 3.1199.0",
        fault: oneOf("outputConfig.effort", CLAUDE_EFFORTS),
      },
      ...claudeModeClauses("additionalModelRequestFields."),
    ],
  },
};
