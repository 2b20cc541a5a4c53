import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { valuesOf } from "../../../../src/directives/vocabulary.js";
import type { Overrides, Setting } from "../../../../src/spec/settings.js";
import type { Feature } from "../../../protocol/capabilities.js";
import type { Step } from "../../../protocol/scenario.js";
import type { World } from "../world.js";
import { anyOf } from "./any-of.js";
import { plainly, sureChoices, typed, wordsFor, type Choice } from "./directives.js";
import { probe } from "./probe.js";
import { phrase, placement } from "./text.js";

type Kind = [weight: number, needs: Feature, step: Arbitrary<Step>];

/** A list of steps, of the kinds that the target can play. */
function stepsOf(world: World, kinds: Kind[], minLength: number, maxLength: number): Arbitrary<Step[]> {
  const playable = kinds.filter(([, needs]) => world.has(needs));
  if (playable.length === 0) return fc.constant(minLength > 0 ? [probe()] : []);
  const step = fc.oneof(...playable.map(([weight, , arbitrary]) => ({ weight, arbitrary })));
  return fc.noBias(fc.array(step, { minLength, maxLength, size: "max" }));
}

function alone(choices: Choice[]): Arbitrary<Step> {
  return typed(anyOf(choices)).map(({ text }) => ({ send: text }));
}

/** Aliases are left to messages of their own, so that no step can meet two deviations at once. */
function inline(choices: Choice[]): Arbitrary<Step> {
  return fc
    .tuple(anyOf(choices), placement(phrase()))
    .map(([choice, place]) => probe(choice.setting, place(plainly(choice)).message));
}

function choicesOf(setting: Setting, values: string[]): Choice[] {
  return values.map((value) => ({ setting, value }));
}

function picks({ spec }: World): Arbitrary<Step> {
  const levels = [null, ...valuesOf("thinking", spec)];
  return anyOf([{}, ...levels.map((thinkingLevel) => ({ thinkingLevel }))]).map((pick) => ({ pick }));
}

export function sessionSteps(world: World): Arbitrary<Step[]> {
  const words = (onPage: boolean): Choice[] =>
    world.settings.flatMap((setting) =>
      wordsFor(setting, world.spec, onPage).map(({ word }) => ({ setting, value: word })),
    );
  const unstored = world.settings.flatMap((setting) =>
    choicesOf(setting, setting === "fast" ? ["", "big", "status"] : ["", "big"]),
  );
  const onWire = sureChoices(world, ["thinking", "fast"]);
  const bySecond = fc.oneof(alone(onWire), fc.constant(probe()));
  const kinds: Kind[] = [
    [5, "directives", alone(words(true))],
    [3, "directives", alone(onWire)],
    [1, "directives", alone(words(false))],
    [3, "directives", alone(unstored)],
    [2, "directives", inline(onWire)],
    [3, "prompt", fc.constant(probe())],
    [1, "status", fc.constant({ send: "/status" })],
    [2, "picker", picks(world)],
    [2, "senders", bySecond.map((step) => ({ ...step, sender: { id: "second" } }))],
  ];
  return stepsOf(world, kinds, 1, 8);
}

export function providerSteps(world: World): Arbitrary<Step[]> {
  const levels = choicesOf("thinking", valuesOf("thinking", world.spec));
  const kinds: Kind[] = [
    [3, "directives", alone(levels)],
    [1, "directives", inline(levels)],
    [1, "picker", picks(world)],
    [1, "profiles", anyOf(world.models).map(({ model }) => ({ model }))],
  ];
  return stepsOf(world, kinds, 0, 2);
}

export function storedOverrides(world: World): Arbitrary<Overrides | undefined> {
  if (!world.has("stored")) return fc.constant(undefined);
  const level = anyOf([{}, ...valuesOf("thinking", world.spec).map((thinkingLevel) => ({ thinkingLevel }))]);
  const fast = anyOf(world.has("fast") ? [{}, { fastMode: true }, { fastMode: false }] : [{}]);
  return fc.tuple(level, fast).map((parts) => Object.assign({}, ...parts) as Overrides);
}

export function deliverySteps(world: World): Arbitrary<Step[]> {
  const settings: Setting[] = ["reasoning", "verbose"];
  const plain = anyOf(settings).map((setting): Step => probe(setting));
  const choices = sureChoices(world, settings);
  if (choices.length === 0) return fc.tuple(plain);
  const turn = fc.oneof({ arbitrary: plain, weight: 3 }, inline(choices));
  return fc
    .tuple(stepsOf(world, [[1, "directives", alone(choices)]], 0, 4), turn)
    .map(([before, last]) => [...before, last]);
}
