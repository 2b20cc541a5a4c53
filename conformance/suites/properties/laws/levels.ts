import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { valuesOf } from "../../../../src/directives/vocabulary.js";
import { askedBy, weakerPaths } from "../../../../src/providers/amount.js";
import type { Expectation } from "../../../comparison/expectation.js";
import { exactly, type Matcher } from "../../../../src/releases/matcher.js";
import type { Observation } from "../../../protocol/observation.js";
import type { Step } from "../../../protocol/scenario.js";
import type { Claim } from "../../../runner/judge.js";
import { thinkingFieldsOf } from "../../../../src/providers/sent-fields.js";
import { anyOf } from "../generators/any-of.js";
import { anyModel, likelyPolicy } from "../generators/models.js";
import { probe } from "../generators/probe.js";
import { storedOverrides } from "../generators/steps.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";
import { callsModel } from "./relations.js";

/** The ids of the levels that the target's own picker offers after a `pick` step. */
export function menuIn({ picker }: Observation): string[] {
  return picker?.thinkingLevels.map(({ id }) => id) ?? [];
}

function menuClaims(world: World): Arbitrary<Claim> {
  const { spec } = world;
  const levels = valuesOf("thinking", spec).filter((level) => level !== "off" || spec.has("session.off"));
  const attempts = fc.shuffledSubarray(levels, { minLength: 1 });
  return fc.tuple(anyModel(world), attempts, fc.boolean()).map(([setup, tried, usesPicker]) => {
    const choose = (thinkingLevel: string): Step =>
      usesPicker ? { pick: { thinkingLevel } } : { send: `/think ${thinkingLevel}` };
    return {
      scenario: { ...setup, steps: [{ pick: {} }, ...tried.map(choose)] },
      observed: ["picker", "session"],
      expect: (seen) => [
        {
          rule: "picker.rows",
          step: 0,
          field: "picker.thinkingLevels",
          expected: { absent: false, not: [] },
        },
        ...tried.map((level, index): Expectation => {
          const isOffered = menuIn(seen[0]!).includes(level);
          return {
            rule: isOffered || usesPicker ? "picker.in-sync" : "think.unsupported",
            step: index + 1,
            field: "session.thinkingLevel",
            expected: isOffered ? level : exactly(seen[index]!.session.thinkingLevel),
          };
        }),
      ],
    };
  });
}

/** Only a field that both requests have can be compared, but thinking must not stop or vanish altogether. */
function notLess(lower: Observation, higher: Observation): [field: string, expected: Matcher][] {
  const [less = {}, more = {}] = [lower, higher].map(({ requests }) =>
    thinkingFieldsOf(requests[0]?.body ?? {}),
  );
  const hasStopped = askedBy(less).thinks && !askedBy(more).thinks;
  const paths = hasStopped
    ? Object.keys({ ...less, ...more }).filter((path) => less[path] !== more[path])
    : weakerPaths(more, less);

  return paths.map((path) => [`body.${path}`, { not: exactly(more[path]) }]);
}

/** Neighbours on the menu: if none sends less than the one before, none sends less than any before. */
function ladderClaims(world: World): Arbitrary<Claim> {
  const ladders = world.models.map((setup) => {
    const { levels } = likelyPolicy(setup, world.spec);
    // `off` may leave the amount to the vendor, and `adaptive` always does.
    return { setup, fixed: levels.map(({ id }) => id).filter((id) => id !== "off" && id !== "adaptive") };
  });
  const rungs = ladders.flatMap(({ setup, fixed }) =>
    fixed.slice(0, -1).map((_, index) => ({ setup, rest: fixed.slice(index) })),
  );
  return fc.tuple(anyOf(rungs), anyOf([2, 3, 3])).map(([{ setup, rest }, count]) => {
    const levels = rest.slice(0, count);
    return {
      scenario: { ...setup, steps: levels.flatMap((level) => [{ send: `/think ${level}` }, probe()]) },
      observed: ["session", "requests"],
      expect(seen) {
        const turns = levels.flatMap((level, index) =>
          seen[2 * index]!.session.thinkingLevel === level ? [2 * index + 1] : [],
        );
        return turns.flatMap((step, index) => {
          const citation = { rule: "think.levels", step } as const;
          const broken = index > 0 ? notLess(seen[turns[index - 1]!]!, seen[step]!) : [];
          return [
            callsModel(citation),
            ...broken.map(([field, expected]) => ({ ...citation, field, expected })),
          ];
        });
      },
    };
  });
}

/** The mocks hold every request of every property to the vendor's rules. This one goes looking. */
function vendorClaims(world: World): Arbitrary<Claim> {
  return fc.tuple(anyOf(world.models), storedOverrides(world)).map(([setup, stored]) => ({
    scenario: { ...setup, ...(stored && { stored }), steps: [probe()] },
    observed: ["requests"],
    expect: () => [callsModel({ rule: "order.session", step: 0 })],
  }));
}

export const LEVEL_LAWS: Property[] = [
  {
    id: "laws/menu-is-what-is-accepted",
    rules: ["picker.in-sync", "picker.rows", "think.unsupported"],
    share: 0.3,
    claims: menuClaims,
  },
  { id: "laws/more-thinking-never-sends-less", rules: ["think.levels"], share: 0.3, claims: ladderClaims },
  { id: "laws/vendors-accept-every-request", rules: ["vendor.accepts"], share: 0.4, claims: vendorClaims },
];
