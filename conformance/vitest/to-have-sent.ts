import { fieldMatches, fieldValue } from "../../src/releases/field-value.js";
import { describeMatcher, describeValue, type Matcher } from "../../src/releases/matcher.js";
import type { CapturedRequest } from "../protocol/observation.js";
import { describeFields } from "../reporters/wording.js";
import { sentFieldsOf } from "../vendors/sent-fields.js";
import type { MockedProviders } from "./mock-providers.js";

/** Throws where there is nothing to compare, so that `.not` cannot pass on a request that was never made. */
export function toHaveSent(
  received: MockedProviders | CapturedRequest | undefined,
  fields: Record<string, Matcher>,
): { pass: boolean; message(): string } {
  const request = received && "requests" in received ? received.requests.at(-1) : received;
  if (!request?.body)
    throw new Error(
      "No model request was captured. toHaveSent takes mockProviders() or one of its requests.",
    );
  if (request.refusal)
    throw new Error(`The vendor would refuse the request to ${request.url}: ${request.refusal}`);
  if (Object.keys(fields).length === 0) throw new Error("toHaveSent needs a field to check.");

  const observation = { replies: [], previews: [], session: {}, prompt: null, requests: [request] };
  const compared = Object.entries(fields).map(([field, expected]) => {
    const actual = fieldValue(observation, `body.${field}`);
    return { field, expected, actual, met: fieldMatches(actual, expected) };
  });
  const pass = compared.every(({ met }) => met);
  const lines = compared
    .filter(({ met }) => met === pass)
    .map(
      ({ field, expected, actual }) =>
        `${field}: expected ${pass ? "not " : ""}${describeMatcher(expected)}, actual ${describeValue(actual)}`,
    );
  return {
    pass,
    message: () =>
      [...lines, `${request.url} was sent ${describeFields(sentFieldsOf(request.body))}`].join("\n"),
  };
}
