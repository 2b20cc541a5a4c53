import type { MatcherState } from "vitest";
import { sentFieldsOf } from "../../src/providers/sent-fields.js";
import { valueAtField } from "../../src/releases/field-value.js";
import { describeMatcher, matches, type Matcher } from "../../src/releases/matcher.js";
import { describeValue } from "../../src/describe-value.js";
import { matcherFault } from "../comparison/matcher-faults.js";
import type { CapturedRequest } from "../protocol/observation.js";
import { describeFields } from "../reporters/wording.js";
import type { MockedProviders } from "./mock-providers.js";

/** As `expect.any(String)` and its like are. */
const isAsymmetric = (value: unknown): boolean => typeof Object(value).asymmetricMatch === "function";

/** Makes a regular expression stand for any text that it matches, at any depth. */
function patternTester(actual: unknown, expected: unknown): boolean | undefined {
  if (!(expected instanceof RegExp)) return undefined;
  return typeof actual === "string" && actual.search(expected) >= 0;
}

function requestIn(received: MockedProviders | CapturedRequest | undefined): CapturedRequest {
  const request = received && "requests" in received ? received.requests.at(-1) : received;
  if (!request?.body)
    throw new Error(
      "No model request was captured. toHaveSent takes mockProviders() or one of its requests.",
    );
  if (request.refusal)
    throw new Error(`The vendor would refuse the request to ${request.url}: ${request.refusal}`);
  return request;
}

function faultIn(field: string, expected: Matcher, isNot: boolean): string | undefined {
  if (/^body(?:$|\.)/.test(field)) return 'a path starts inside the body; leave out "body."';
  if (typeof expected === "function") return "a function is no matcher; use expect.toSatisfy()";
  if (isAsymmetric(expected)) return undefined;
  return matcherFault(isNot ? { not: expected } : expected);
}

/** Throws where there is nothing to compare, so that `.not` cannot pass on a request that was never made. */
export function toHaveSent(
  this: MatcherState,
  received: MockedProviders | CapturedRequest | undefined,
  fields: Record<string, Matcher>,
): { pass: boolean; message(): string } {
  const { url, body } = requestIn(received);
  const wanted = isAsymmetric(fields)
    ? [{ field: "the body", expected: fields, actual: body }]
    : Object.entries(fields).map(([field, expected]) => ({
        field,
        expected,
        actual: valueAtField(body, field),
      }));
  if (wanted.length === 0) throw new Error("toHaveSent needs a field to check.");
  for (const { field, expected } of wanted) {
    const fault = faultIn(field, expected, this.isNot);
    if (fault) throw new Error(`toHaveSent cannot check ${field}: ${fault}.`);
  }

  const equals = (actual: unknown, literal: unknown): boolean =>
    this.equals(actual, literal, [patternTester, ...this.customTesters]);
  const compared = wanted.map((each) => ({ ...each, met: matches(each.actual, each.expected, equals) }));
  const pass = compared.every(({ met }) => met);
  const describe = (expected: Matcher): string =>
    describeMatcher(expected, (literal) => this.utils.stringify(literal));
  const lines = compared
    .filter(({ met }) => met === pass)
    .map(
      ({ field, expected, actual }) =>
        `${field}: expected ${pass ? "not " : ""}${describe(expected)}, actual ${describeValue(actual)}`,
    );
  return {
    pass,
    message: () => [...lines, `${url} was sent ${describeFields(sentFieldsOf(body))}`].join("\n"),
  };
}
