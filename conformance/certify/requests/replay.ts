import { valueAt } from "../../../src/json.js";
import { askedBy } from "../../../src/providers/amount.js";
import { THOUGHT_BEFORE_TOOL } from "./converse.js";
import type { RequestCheck, RequestSubject, Sending } from "./subject.js";

/** Why the vendor most likely wants its reasoning back. What a known vendor refuses is another check's. */
function reasonToReplay(
  { contract, hosted }: RequestSubject,
  { request, thinking }: Sending,
): string | undefined {
  if (contract.replaysReasoning !== undefined)
    return contract.replaysReasoning ? "The contract asks for it." : undefined;
  if (valueAt(hosted?.model.row, ["compat", "requiresReasoningContentOnAssistantMessages"]) === true)
    return "The row sets compat.requiresReasoningContentOnAssistantMessages.";

  const isClaudes = request.format === "anthropic-messages" && askedBy(thinking).thinks;
  return isClaudes ? "In this wire format a tool call comes back with its thinking block." : undefined;
}

export const replay: RequestCheck = {
  id: "request.replay",
  faults: (subject) =>
    subject.later.flatMap((sending) => {
      const { level, stage, request } = sending;
      const isLost =
        stage === "tool" &&
        level !== "off" &&
        !request.refusal &&
        !request.replayed?.includes(THOUGHT_BEFORE_TOOL);
      const reason = isLost && reasonToReplay(subject, sending);
      if (!reason) return [];

      return {
        severity: subject.contract.replaysReasoning ? "error" : "warning",
        level,
        message: "the reasoning before a tool call is not sent back with the call's result",
        evidence: reason,
        fix: "Keep the reasoning of assistant messages: see buildReplayPolicy, and any hook that rewrites messages.",
      } as const;
    }),
};
