import { listAt, stringAt } from "../../json.js";
import { fieldAt, oneOf, typedObject, type Clause, type Contract } from "./contract.js";
import { OPENAI_EFFORTS } from "./openai.js";

const source = "DeepSeek's thinking mode guide";

/** An empty text will do, as for a call that another model made. */
const lostReasoning: Clause["fault"] = (body) =>
  fieldAt(body, "thinking.type") !== "disabled" &&
  listAt(body, ["messages"]).some(
    (message) =>
      listAt(message, ["tool_calls"]).length > 0 && stringAt(message, ["reasoning_content"]) === undefined,
  )
    ? "while thinking is on, a message with tool calls must come back with its reasoning_content"
    : undefined;

export const deepseek: Contract = {
  vendor: "DeepSeek",
  host: /^api\.deepseek\.com$/,
  clauses: {
    "chat-completions": [
      { source, fault: typedObject("thinking", ["enabled", "disabled", "adaptive"]) },
      // The guide's own efforts, and those that it maps to them.
      { source, fault: oneOf("reasoning_effort", [...OPENAI_EFFORTS, "ultra"]) },
      { source, models: /^deepseek-(v4|flash)/, fault: lostReasoning },
    ],
  },
};
