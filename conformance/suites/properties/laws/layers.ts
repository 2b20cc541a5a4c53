import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { CLEAR } from "../../../../src/directives/vocabulary.js";
import type { RuleId } from "../../../../src/spec/rules.js";
import { OVERRIDE_KEYS, withOverride } from "../../../../src/spec/settings.js";
import type { Scenario, Step } from "../../../protocol/scenario.js";
import type { Claim } from "../../../runner/judge.js";
import { anyOf } from "../generators/any-of.js";
import { otherThan, plainly, sureChoices, typed, wordsFor, type Choice } from "../generators/directives.js";
import {
  configured,
  isInConfig,
  LAYER_RULES,
  layerChoices,
  layersOf,
  type Placed,
} from "../generators/layers.js";
import { probe, VISIBLE_SETTINGS } from "../generators/probe.js";
import { phrase, placement } from "../generators/text.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";
import { effectFeatures, sameEffect, sessionIs, stores } from "./relations.js";

const OTHER_SENDER = { sender: { id: "second" } };

function inlineClaims(world: World): Arbitrary<Claim> {
  const { home, spec } = world;
  const choices = sureChoices(world, VISIBLE_SETTINGS);
  return fc
    .tuple(typed(anyOf(choices)), placement(phrase()), fc.option(fc.nat(3), { freq: 2 }))
    .map(([directive, place, storedIndex]) => {
      const { setting, text, via } = directive;
      const before =
        storedIndex === null ? [] : [{ send: plainly(otherThan(directive, choices, storedIndex)) }];
      const steps = [...before, probe(setting), { send: place(text).message }, probe(setting)];
      const scenario = { ...home, steps };
      const first = before.length;
      const citation = { rule: "directive.inline-not-stored", via } as const;
      return {
        scenario,
        observed: ["session", ...effectFeatures(setting)],
        expect: async (seen) => [
          ...sessionIs({ ...citation, step: first + 1 }, seen[first]!.session),
          ...(await sameEffect({ scenario, spec, seen }, { ...citation, step: first + 2 }, first)),
        ],
      };
    });
}

/** The yardstick is a second session that stores the higher layer's value, with no layer in the config. */
function layerClaim({ home, spec }: World, higher: Placed, lower: Placed): Claim {
  const layers = [higher, lower];
  const { setting } = higher;
  const stored = layers.find(({ place }) => place === "session");
  const layered: Step[] = [
    ...(stored ? [{ send: plainly(stored) }] : []),
    probe(setting, higher.place === "inline" ? `hello ${plainly(higher)}` : "hello"),
  ];
  const steps: Step[] = [
    ...layered,
    ...(layers.some(isInConfig) ? [{ config: home.config ?? {} }] : []),
    { send: plainly(higher), ...OTHER_SENDER },
    { ...probe(setting), ...OTHER_SENDER },
  ];
  const scenario = { ...configured(home, layers), steps };
  const citation = { rule: higher.rule, step: layered.length - 1 };
  return {
    scenario,
    observed: ["session", ...effectFeatures(setting)],
    expect: async (seen) => [
      ...(stored ? [stores(0, stored)] : []),
      stores(steps.length - 2, higher),
      ...(await sameEffect({ scenario, spec, seen }, citation, steps.length - 1)),
    ],
  };
}

/** Neighbouring layers only: if each hides the next, the order is right. */
function layerClaims(world: World): Arbitrary<Claim> {
  const choices = layerChoices(world, VISIBLE_SETTINGS);
  const pairs = VISIBLE_SETTINGS.flatMap((setting) => {
    const layers = layersOf(world, setting);
    const values = choices.filter((choice) => choice.setting === setting);
    return values.length < 2
      ? []
      : layers.slice(1).map((lower, index) => ({ higher: layers[index]!, lower, values }));
  });
  return fc
    .tuple(anyOf(pairs), fc.nat(11), fc.nat(3))
    .map(([{ higher, lower, values }, index, otherIndex]) => {
      const choice = values[index % values.length]!;
      return layerClaim(
        world,
        { ...higher, ...choice },
        { ...lower, ...otherThan(choice, values, otherIndex) },
      );
    });
}

/** Every way that the page gives to clear a setting. */
function clearings(world: World, { setting }: Choice): { rule: RuleId; step: Step }[] {
  const words = wordsFor(setting, world.spec, true).filter(({ value }) => value === CLEAR);
  const ways = words.map(({ rule, word }) => ({
    rule,
    step: { send: plainly({ setting, value: word }) } as Step,
  }));
  if (setting === "thinking" && world.spec.has("session.off-clears"))
    ways.push({ rule: "session.off-clears", step: { send: "/think off" } });
  const step = { pick: { [OVERRIDE_KEYS[setting]]: null } };
  if (setting !== "fast")
    ways.push({ rule: setting === "verbose" ? "verbose.inherit" : "picker.clear", step });
  return ways;
}

function clearingClaims(world: World): Arbitrary<Claim> {
  const { home, spec } = world;
  const options = sureChoices(world, ["thinking", "fast", "verbose"]).flatMap((choice) =>
    clearings(world, choice).map((way) => ({ choice, ...way })),
  );
  return anyOf(options).map(({ choice, rule, step }) => {
    const { setting } = choice;
    const scenario = { ...home, steps: [probe(setting), { send: plainly(choice) }, step, probe(setting)] };
    return {
      scenario,
      observed: ["session", ...effectFeatures(setting)],
      expect: async (seen) => [
        stores(1, choice),
        ...sessionIs({ rule, step: 2 }, withOverride(seen[1]!.session, setting, undefined)),
        ...(await sameEffect({ scenario, spec, seen }, { rule, step: 3 }, 0)),
      ],
    };
  });
}

function isolationClaims(world: World): Arbitrary<Claim> {
  const { home, spec } = world;
  const neighbour = anyOf([OTHER_SENDER, OTHER_SENDER, { agent: "helper" }]);
  return fc.tuple(anyOf(sureChoices(world, VISIBLE_SETTINGS)), neighbour).map(([choice, actor]) => {
    const watch = { ...probe(choice.setting), ...actor };
    const scenario: Scenario = { ...home, steps: [watch, { send: plainly(choice) }, { ...watch }] };
    const citation = { rule: "session.isolated", step: 2 } as const;
    return {
      scenario,
      observed: ["session", ...effectFeatures(choice.setting)],
      expect: async (seen) => [
        stores(1, choice),
        ...sessionIs(citation, seen[0]!.session),
        ...(await sameEffect({ scenario, spec, seen }, citation, 0)),
      ],
    };
  });
}

export const LAYER_LAWS: Property[] = [
  {
    id: "laws/inline-leaves-no-trace",
    rules: ["directive.inline-not-stored"],
    share: 0.3,
    claims: inlineClaims,
  },
  {
    id: "laws/clearing-equals-never-set",
    rules: ["session.clear", "session.off-clears", "fast.clear", "picker.clear", "verbose.inherit"],
    share: 0.3,
    claims: clearingClaims,
  },
  { id: "laws/sessions-do-not-leak", rules: ["session.isolated"], share: 0.2, claims: isolationClaims },
  { id: "laws/higher-layer-hides-lower", rules: LAYER_RULES, share: 0.4, claims: layerClaims },
];
