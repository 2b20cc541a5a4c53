import { valueAt } from "../../json.js";
import { reasoningItemsOf } from "../history.js";
import { isFromAnotherSigner } from "../signature.js";
import { never, objectOnly, oneOf, onlyOwnControls, type Clause, type Contract } from "./contract.js";

const SDK = "openai 7.83.0";
/** Later versions dropped the notes on single models from `ReasoningEffort`. */
const OLDER_SDK = "openai 6.35.0";

export const OPENAI_EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];
const TIERS = ["auto", "default", "flex", "scale", "priority", "fast"];

function effortClauses(path: string): Clause[] {
  const source = OLDER_SDK;
  return [
    { source: SDK, fault: oneOf(path, OPENAI_EFFORTS) },
    { source, models: /^gpt-5\.1(-[\d-]+)?$/, fault: oneOf(path, ["none", "low", "medium", "high"]) },
    { source, models: /^gpt-5-pro/, fault: oneOf(path, ["high"]) },
    { source, models: /^(o[134]|gpt-5)(-|$)/, fault: never(path, "none") },
  ];
}

const unreadableReasoning: Clause["fault"] = (body) =>
  reasoningItemsOf(body).some((item) => {
    const content = valueAt(item, ["encrypted_content"]);
    return content ? isFromAnotherSigner("openai", content) : body.store === false && valueAt(item, ["id"]);
  })
    ? "a reasoning item that is not stored must come back with its own encrypted_content"
    : undefined;

export const openai: Contract = {
  vendor: "OpenAI",
  host: /^api\.openai\.com$/,
  clauses: {
    "openai-responses": [
      { source: SDK, fault: objectOnly("reasoning") },
      { source: SDK, fault: onlyOwnControls(["reasoning"]) },
      ...effortClauses("reasoning.effort"),
      { source: SDK, fault: oneOf("service_tier", [...TIERS, "ultrafast"]) },
      { source: "openai 7.15.0", fault: unreadableReasoning },
    ],
    "chat-completions": [
      ...effortClauses("reasoning_effort"),
      { source: SDK, fault: oneOf("service_tier", TIERS) },
    ],
  },
};
