import { describeFields } from "../../reporters/wording.js";
import { refusalOf } from "../../../src/refusals/refusals.js";
import type { Defect } from "../check.js";
import { allOf, occasionOf, type RequestCheck } from "./subject.js";
import { pathsOf } from "./vendor-contract.js";

/** The vendor that defines each format. Others who speak it usually take the same values, but need not. */
const FORMAT_OWNERS: Record<string, string> = {
  "anthropic-messages": "https://api.anthropic.com",
  "chat-completions": "https://api.openai.com",
  "openai-responses": "https://api.openai.com",
  gemini: "https://generativelanguage.googleapis.com",
  ollama: "https://ollama.com",
};

export const accepted: RequestCheck = {
  id: "request.accepted",
  faults: (subject) =>
    allOf(subject).flatMap((sending): Defect[] => {
      const { level, request, fields } = sending;
      const evidence = `${occasionOf(sending)} sends ${describeFields(fields)}.`;
      if (request.refusal)
        return [
          {
            severity: "error",
            level,
            message: request.refusal,
            evidence,
            fix: "Send a value that the vendor takes.",
          },
        ];
      // The author's word about their vendor counts for more than another vendor's.
      const owner = pathsOf(subject.contract).length === 0 && FORMAT_OWNERS[request.format];
      const refusal = owner && refusalOf({ ...request, url: owner + new URL(request.url).pathname });
      if (!refusal) return [];
      const message = `the wire format does not allow this. ${refusal}`;
      return [
        {
          severity: "warning",
          level,
          message,
          evidence,
          fix: "Make sure that the provider takes this value.",
        },
      ];
    }),
};
