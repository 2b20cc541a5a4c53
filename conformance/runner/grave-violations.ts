import { isObject, listAt, type JsonObject } from "../../src/json.js";
import type { Model } from "../../src/models/model.js";
import { isAlike } from "../../src/providers/amount.js";
import { amountUnder, type Controls } from "../../src/providers/controls.js";
import { flatten, isThinkingPath, thinkingFieldsOf } from "../../src/providers/sent-fields.js";
import { controlsOf } from "../../src/providers/vendor-controls.js";
import { createContext, type Context } from "../../src/resolver/context.js";
import { isThinkingLevel } from "../../src/spec/levels.js";
import type { Spec } from "../../src/spec/revisions.js";
import { fails, type Violation } from "../comparison/expectation.js";
import { NO_REQUEST } from "../../src/releases/field-value.js";
import type { Matcher } from "../../src/releases/matcher.js";
import { fallbacksIn } from "../protocol/chat-models.js";
import type { Observation } from "../protocol/observation.js";
import type { Scenario } from "../protocol/scenario.js";
import { accountFor } from "../targets/reference/account.js";

/** A violation in a thinking control of one of its step's requests. */
interface WrongControl {
  violation: Violation;
  request: number;
  path: string;
}

interface Played {
  scenario: Scenario;
  observations: readonly Observation[];
  spec: Spec;
}

function lacksRequest({ field, actual, step }: Violation, { observations }: Played): boolean {
  return actual === NO_REQUEST || (field === "requests" && observations[step]?.requests.length === 0);
}

/** The target took a typed word for another level, so every later turn would think more or less than it should. */
function storesOtherLevel(
  { field, step, expected, actual }: Violation,
  { scenario, observations }: Played,
): boolean {
  const before = step > 0 ? observations[step - 1]?.session : scenario.stored;
  const isChoice = field === "session.thinkingLevel" && observations[step]?.prompt === null;

  return (
    isChoice &&
    isThinkingLevel(expected) &&
    isThinkingLevel(actual) &&
    ![expected, actual].some((level) => level === before?.thinkingLevel)
  );
}

function asWrongControl(violation: Violation): WrongControl[] {
  const [, request = "0", path] = /^(?:requests\.(-?\d+)\.)?body\.(.+)$/.exec(violation.field) ?? [];
  const isControl = path !== undefined && isThinkingPath(path) && violation.actual !== NO_REQUEST;

  return isControl ? [{ violation, request: Number(request), path }] : [];
}

/** A value that the matcher takes. An operator that names none stays as it is, and so equals no vendor's value. */
function exampleOf(matcher: Matcher): unknown {
  if (!isObject(matcher)) return matcher;
  if (matcher.absent === true || "not" in matcher) return undefined;
  if ("oneOf" in matcher) return exampleOf(listAt(matcher, ["oneOf"])[0]);
  if (typeof matcher.above === "number") return matcher.above + 1;

  return typeof matcher.matches === "string" ? matcher.matches.replace(/^\^|\$$/g, "") : matcher;
}

/** The thinking fields as they would be without these violations. */
function corrected(fields: JsonObject, wrong: readonly WrongControl[]): JsonObject {
  const untouched = Object.entries(fields).filter(([own]) =>
    wrong.every(({ path }) => own !== path && !own.startsWith(`${path}.`)),
  );
  const expected = wrong.flatMap(({ path, violation }) => flatten(path, exampleOf(violation.expected)));

  return Object.fromEntries([...untouched, ...expected]);
}

/** Whether the notes on one request, taken together, change what the vendor does with it. */
function notesMatter(controls: Controls, body: JsonObject, wrong: readonly WrongControl[]): boolean {
  const fields = thinkingFieldsOf(body);
  const noted = wrong.filter(({ violation }) => !fails(violation)).map(({ path }) => path);
  const failures = wrong.filter(({ path }) => !noted.includes(path));

  return !isAlike(
    amountUnder(controls, corrected(fields, failures)),
    amountUnder(controls, corrected(fields, wrong)),
  );
}

/** The step's own model, unless the request names one of its fallbacks, whose vendor may have other controls. */
function modelCalled(
  { config, spec, model }: Context,
  { url, body }: Observation["requests"][number],
): Model {
  const fallbacks = fallbacksIn(config).map((ref) => createContext({ spec, config, model: ref }).model);

  return [model, ...fallbacks].find(({ id }) => body.model === id || url.includes(`/${id}:`)) ?? model;
}

/**
 * Marks the `practice` violations that fail all the same: the request is missing, or the model would think when it
 * should not, or not as hard. What is left of them is another wording, or another size of budget.
 */
export async function markGrave(violations: readonly Violation[], played: Played): Promise<Violation[]> {
  const { scenario, observations, spec } = played;
  const grave = new Set(
    violations.filter((violation) => lacksRequest(violation, played) || storesOtherLevel(violation, played)),
  );

  const wrong = violations.flatMap(asWrongControl);
  const notes = wrong.filter(({ violation }) => !fails(violation));
  const accounts = notes.length > 0 ? await accountFor(scenario, spec) : [];

  for (const { violation, request } of notes) {
    const { step } = violation;
    const account = accounts[step];
    const sent = observations[step]?.requests.at(request);
    const together = wrong.filter((other) => other.violation.step === step && other.request === request);

    if (!account || !sent) continue;
    const { body } = sent;

    // Turning thinking off is right at `off`, also where a release leaves that to the vendor.
    const controls = controlsOf(modelCalled(account.context, sent));
    const isRightlyOff =
      account.facts.level === "off" && amountUnder(controls, thinkingFieldsOf(body)).thinks === false;

    if (!isRightlyOff && notesMatter(controls, body, together)) grave.add(violation);
  }

  return violations.map((violation) =>
    grave.has(violation) && !fails(violation) ? { ...violation, grave: true } : violation,
  );
}
