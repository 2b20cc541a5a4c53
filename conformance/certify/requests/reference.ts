import { isDeepStrictEqual } from "node:util";
import type { WireField } from "../../../src/providers/provider.js";
import { PROVIDER_IDS } from "../../../src/models/provider-ids.js";
import { createContext, type Context } from "../../../src/resolver/context.js";
import { offers } from "../../../src/resolver/policy.js";
import { resolveTurn } from "../../../src/resolver/turn.js";
import { RULES, type RuleId } from "../../../src/spec/rules.js";
import { fieldAt } from "../../../src/refusals/contracts/contract.js";
import { declaring } from "../catalog/configs.js";
import type { HostedSubject, RequestSubject, Sending } from "./subject.js";

/** The reference's view of the model, if the specification has rules for its provider. */
export function referenceFor({ model, spec }: HostedSubject): Context | undefined {
  return PROVIDER_IDS.includes(model.provider)
    ? createContext({ spec, model: model.ref, config: declaring({}, [model], spec) })
    : undefined;
}

/** The `compat` rules are about entries that users write, and the page leaves open which Ollama models take `max`. */
const NO_PROOF = /^(compat\.|ollama\.cloud-max$)/;

/** Whether breaking this rule proves a plugin wrong. */
export function isBinding(rule: RuleId): boolean {
  return RULES[rule].basis === "spec" && !NO_PROOF.test(rule);
}

/** What the reference sends at a level. Nothing where it has no say. */
function expectedFields(subject: HostedSubject | undefined, { level, request }: Sending): WireField[] {
  const context = subject && referenceFor(subject);
  if (!context || !offers(context.policy, level)) return [];
  const expected = resolveTurn(context, { thinkingLevel: level }, "hello").request;
  return expected?.format === request.format ? expected.thinking : [];
}

/** The fields that a rule of the page decides, and that were sent otherwise. */
export function brokenFields(subject: HostedSubject, sending: Sending): WireField[] {
  return expectedFields(subject, sending).filter(
    ({ path, value, rule }) =>
      isBinding(rule) && !isDeepStrictEqual(fieldAt(sending.request.body, path), value),
  );
}

/** Whether the specification has rules of its own for what this model sends at this level. */
export function isRuled({ hosted }: RequestSubject, sending: Sending): boolean {
  return expectedFields(hosted, sending).some(({ rule }) => !NO_PROOF.test(rule));
}

/** Whether the reference, too, sends the same for all of these levels. */
export function isExpectedFold({ hosted }: RequestSubject, group: readonly Sending[]): boolean {
  const [first, ...others] = group.map((sending) =>
    expectedFields(hosted, sending).map(({ path, value }) => [path, value]),
  );
  return first!.length > 0 && others.every((other) => isDeepStrictEqual(other, first));
}
