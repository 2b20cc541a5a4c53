import { withoutVendorKeys } from "../../../src/config/credentials.js";
import { withModels } from "../../../src/explain/chat-models.js";
import { explain } from "../../../src/explain/resolve.js";
import { chooseSubject, type ResolveOptions } from "../../../src/explain/subject.js";
import { fieldValue } from "../../../src/releases/field-value.js";
import { providerFacts } from "../../../src/releases/recordings/shipped.js";
import type { CheckedAnswer } from "../../../src/releases/release-behaviour.js";
import { seenTurnOf } from "../../../src/releases/seen-turn.js";
import type { AnswerBasis, ServedModel } from "../../../src/releases/served-model.js";
import type { Spec } from "../../../src/spec/revisions.js";
import { scenarioOf, type ObservedExplanation } from "../../against/play-against.js";
import { findViolations, type Expectation, type Violation } from "../../comparison/expectation.js";
import type { Observation } from "../../protocol/observation.js";
import type { Scenario } from "../../protocol/scenario.js";
import { mapTexts } from "../../targets/map-texts.js";
import { pageExpectations } from "./page-expectations.js";

/** One session, with what the page says of it and what a release does. */
export interface Repro {
  release: string;
  spec: Spec;
  /** As `run --target` and `--plugin` take them. */
  target: string;
  plugins: string[];
  scenario: Scenario;
  expectations: Expectation[];
  /** Where `observations` come from: `played` on the target just now, or else the basis of the answer. */
  source: "played" | AnswerBasis;
  /** Empty when the source is `unknown`. */
  observations: Observation[];
  violations: Violation[];
  /** The reason of each known deviation behind the violations. */
  causes: string[];
}

function observationOf(answer: CheckedAnswer): Observation {
  const seen = seenTurnOf(answer);
  const requests = seen.requests.map((request) => ({ ...request, refusal: answer.refusal }));

  return { ...seen, previews: [], requests };
}

function sourceOf(answers: readonly CheckedAnswer[]): AnswerBasis {
  const weakestFirst = ["unknown", "modelled"] as const;

  return weakestFirst.find((weak) => answers.some(({ basis }) => basis === weak)) ?? "recorded";
}

function pluginsOf(release: string, { recording, page }: ServedModel): string[] {
  const facts = providerFacts(release, page.model.provider);

  return recording?.plugins ?? [facts?.recordedWith ?? facts?.package ?? []].flat();
}

/** That a setting which nobody touched stays unset goes without saying. */
function isWorthStating({ step, field, expected }: Expectation, observations: Observation[]): boolean {
  const seen = observations[step];
  const staysUnset = field.startsWith("session.") && typeof expected === "object";

  return !staysUnset || (seen !== undefined && fieldValue(seen, field) !== undefined);
}

/** Sets the page of the answer's release beside what that release does, or what the target of `--against` did. */
export function reproOf(
  { resolved, observations: seen }: ObservedExplanation,
  options: ResolveOptions,
  givenPlugins?: string[],
): Repro {
  const { release, against } = resolved;
  const messages = resolved.turns.map(({ message }) => withoutVendorKeys(message));
  // The target was sent the messages as they were typed.
  const played = mapTexts(seen, withoutVendorKeys);
  const subject = chooseSubject({ ...options, release, spec: undefined });
  const chat = withModels(subject, messages);
  const { turns: answers } = explain(subject, messages);

  const source = played ? "played" : sourceOf(answers);
  const observations = played ?? (source === "unknown" ? [] : answers.map(observationOf));
  const expectations = pageExpectations(chat, subject.stored, answers).filter((expectation) =>
    isWorthStating(expectation, observations),
  );
  const violations = source === "unknown" ? [] : findViolations(expectations, observations);
  const causes = violations.flatMap(
    ({ step, field }) => answers[step]?.page.find((difference) => difference.field === field)?.reason ?? [],
  );
  const plugins = played ? givenPlugins : chat.flatMap(({ served }) => pluginsOf(release, served));

  return {
    release,
    spec: subject.scope.spec,
    target: against ?? `openclaw@${release}`,
    plugins: [...new Set(plugins)],
    scenario: scenarioOf(subject, messages),
    expectations,
    source,
    observations,
    violations,
    causes: [...new Set(causes)],
  };
}
