import type { Spec } from "../../../../src/spec/revisions.js";
import type { RuleId } from "../../../../src/spec/rules.js";
import { OVERRIDE_KEYS, withOverride, type Setting } from "../../../../src/spec/settings.js";
import type { Expectation } from "../../../comparison/expectation.js";
import { fieldMatches, fieldValue } from "../../../../src/releases/field-value.js";
import { exactly, matches, type Matcher } from "../../../../src/releases/matcher.js";
import type { Feature } from "../../../protocol/capabilities.js";
import type { Observation } from "../../../protocol/observation.js";
import type { Scenario } from "../../../protocol/scenario.js";
import { accountFor } from "../../../targets/reference/account.js";
import { sentFieldsOf } from "../../../../src/providers/sent-fields.js";
import type { Choice } from "../generators/directives.js";
import { MARKS } from "../generators/probe.js";

/** The rule that a law cites, and the step that it speaks of. */
export type Citation = Pick<Expectation, "rule" | "via" | "step">;

/** One thing that two steps can have in common: a field, and the matcher for what a step shows there. */
interface Aspect {
  field: string;
  of(observation: Observation): Matcher;
}

function valueOf(field: string): Aspect {
  return { field, of: (observation) => exactly(fieldValue(observation, field)) };
}

/** Whether a mark is in the replies or previews. Their wording is free. */
export function markIn(field: "replies" | "previews", mark: string): Aspect {
  const shown = { matches: mark };
  return { field, of: (observation) => (matches(observation[field], shown) ? shown : { not: shown }) };
}

export function effectFeatures(setting: Setting): Feature[] {
  return setting === "thinking" || setting === "fast" ? ["requests"] : ["requests", "replies"];
}

function aspectsOf(pair: Observation[]): Aspect[] {
  const paths = pair.flatMap(({ requests: [first] }) => Object.keys(sentFieldsOf(first?.body ?? {})));
  return [
    ...[...new Set([...paths, "model"])].map((path) => valueOf(`body.${path}`)),
    ...[MARKS.reasoning, MARKS.tool, MARKS.output].map((mark) => markIn("replies", mark)),
    markIn("previews", MARKS.reasoning),
  ];
}

export function differences(first: Observation, second: Observation): Aspect[] {
  return aspectsOf([first, second]).filter(
    (aspect) => !fieldMatches(fieldValue(second, aspect.field), aspect.of(first)),
  );
}

export function callsModel(citation: Citation): Expectation {
  return { ...citation, field: "requests", expected: { not: { count: 0 } } };
}

/** Some reply, with each of these facts in it. A fixture may not say `contains: []`, and this can be saved as one. */
export function replyWith(facts: readonly string[]): Matcher {
  return { ...(facts.length > 0 && { contains: facts }), not: { count: 0 } };
}

export function callsNoModel(citation: Citation): Expectation {
  return { ...citation, field: "prompt", expected: null };
}

/**
 * The cited step sends and shows what the `other` one does. The verdict needs no oracle. The reference is asked
 * only which of two differing steps to blame, so that the mismatch is where a known deviation expects it.
 */
export async function sameEffect(
  { scenario, spec, seen }: { scenario: Scenario; spec: Spec; seen: Observation[] },
  citation: Citation,
  other: number,
): Promise<Expectation[]> {
  const silent = [other, citation.step].filter((step) => seen[step]!.requests.length === 0);
  if (silent.length > 0) return silent.map((step) => callsModel({ ...citation, step }));
  const differing = differences(seen[other]!, seen[citation.step]!);
  if (differing.length === 0) return [];

  const { observation: reference } = (await accountFor(scenario, spec))[citation.step]!;
  return differing.map((aspect) => {
    const isRight = fieldMatches(fieldValue(seen[citation.step]!, aspect.field), aspect.of(reference));
    const [step, model] = isRight ? [other, citation.step] : [citation.step, other];
    return { ...citation, step, field: aspect.field, expected: aspect.of(seen[model]!) };
  });
}

/** After the cited step, the session has exactly these overrides. */
export function sessionIs(citation: Citation, session: Observation["session"]): Expectation[] {
  return Object.values(OVERRIDE_KEYS).map((key) => ({
    ...citation,
    field: `session.${key}`,
    expected: exactly(session[key]),
  }));
}

export function setRule(setting: Setting): RuleId {
  return setting === "thinking" ? "session.set" : `${setting}.set`;
}

/** A step that prepares a law has stored its value. If it has not, the fault is there and not later. */
export function stores(step: number, { setting, value }: Choice): Expectation {
  const key = OVERRIDE_KEYS[setting];
  return {
    rule: setRule(setting),
    step,
    field: `session.${key}`,
    expected: withOverride({}, setting, value)[key],
  };
}
