import { coversRevision, type Spec } from "../../../src/spec/revisions.js";
import type { RuleId } from "../../../src/spec/rules.js";
import type { Expectation } from "../../comparison/expectation.js";
import { featureShowing } from "../../comparison/fields.js";
import { isOwnRule } from "../../comparison/own-rules.js";
import type { CapturedRequest, Observation } from "../../protocol/observation.js";
import type { Scenario } from "../../protocol/scenario.js";
import type { Check } from "../../runner/check.js";
import { judge } from "../../runner/judge.js";
import type { Sent } from "../../report/report.js";
import { accountFor } from "../../targets/reference/account.js";
import { sentFieldsOf } from "../../../src/providers/sent-fields.js";
import type { Fixture } from "./fixture.js";

/** A fixture's expectations under the rules that a spec has. */
export function expectationsOf(
  { steps, revisions, needs = [], rules = {} }: Fixture,
  spec: Spec,
): Expectation[] {
  if ((revisions && !coversRevision(revisions, spec.revision)) || !needs.every((rule) => spec.has(rule)))
    return [];
  return steps.flatMap(({ expect = {} }, step) =>
    (Object.keys(expect) as RuleId[])
      .filter((rule) => isOwnRule(rule) || spec.has(rule))
      .flatMap((rule) =>
        Object.entries(expect[rule]!).map(([field, expected]) => ({
          rule,
          ...(isOwnRule(rule) && { statement: rules[rule] }),
          step,
          field,
          expected,
        })),
      ),
  );
}

export function scenarioOf({
  id: _id,
  revisions: _revisions,
  needs: _needs,
  rules: _rules,
  steps,
  ...setup
}: Fixture): Scenario {
  return { ...setup, steps: steps.map(({ expect: _expect, ...step }) => step) };
}

/** Some formats name the model in the URL, and the others in the body. */
const isToSameModel = (a: CapturedRequest, b: CapturedRequest): boolean =>
  a.url === b.url && a.body.model === b.body.model;

async function sentIn(scenario: Scenario, observations: Observation[], spec: Spec): Promise<Sent[]> {
  if (observations.every(({ requests }) => requests.length === 0)) return [];
  const accounts = await accountFor(scenario, spec);
  return observations.flatMap(({ requests }, step) => {
    const { model, askedLevel, form } = accounts[step]!.facts;
    // With a directive in the message, a wrong request may be the parser's fault and not the level's.
    if (form !== "plain") return [];
    // A fallback's request says nothing about this model.
    const own = requests.filter((request) => isToSameModel(request, requests[0]!));
    return own.map(({ body }) => ({ step, model, level: askedLevel, fields: sentFieldsOf(body) }));
  });
}

export function setupKeyOf({ config, auth, plugin, model }: Scenario): string {
  return JSON.stringify([config, auth, plugin, model]);
}

/** A check for each fixture that applies to the spec. */
export function goldenChecks(fixtures: readonly Fixture[], spec: Spec): Check[] {
  return fixtures.flatMap((fixture): Check[] => {
    const expectations = expectationsOf(fixture, spec);
    if (expectations.length === 0) return [];
    const scenario = scenarioOf(fixture);
    const observed = expectations.map(({ field }) => featureShowing(field));
    return [
      {
        id: fixture.id,
        suite: "golden",
        rules: [...new Set(expectations.map(({ rule }) => rule))],
        setupKey: setupKeyOf(scenario),
        async run(trial) {
          const { observations = [], ...verdict } = await judge(trial, {
            scenario,
            observed,
            expect: () => expectations,
          });
          return { ...verdict, sent: await sentIn(scenario, observations, spec) };
        },
      },
    ];
  });
}
