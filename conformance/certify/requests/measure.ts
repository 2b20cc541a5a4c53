import { isDeepStrictEqual } from "node:util";
import { THINKING_LEVELS } from "../../../src/spec/levels.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { Observation, Picker } from "../../protocol/observation.js";
import { play } from "../../targets/play.js";
import type { Target } from "../../targets/target.js";
import { configFor, type CatalogModel } from "../catalog.js";
import { playLevels, type Setup } from "./play-levels.js";
import type { Measurement, Sending } from "./subject.js";

function differingPaths(one: Sending, other: Sending): string[] {
  const paths = new Set([...Object.keys(one.fields), ...Object.keys(other.fields)]);
  return [...paths].filter((path) => !isDeepStrictEqual(one.fields[path], other.fields[path]));
}

/**
 * Cuts `fields` down to the thinking fields, and any others that tell apart levels which those do not: a plugin may
 * have a field of its own, or switch the model. One that also differs when a level is sent twice is only noise.
 */
async function withTellingFields(target: Target, setup: Setup, sendings: Sending[]): Promise<Sending[]> {
  const pairs = sendings.flatMap((sending): [Sending, Sending][] => {
    const first = sendings.find(({ thinking }) => isDeepStrictEqual(thinking, sending.thinking))!;
    return differingPaths(first, sending).length > 0 ? [[first, sending]] : [];
  });
  // In the opposite order, so that what follows the place in the conversation changes too.
  const doubtful = sendings.filter((sending) => pairs.flat().includes(sending)).reverse();
  const levels = doubtful.map(({ level }) => level);
  const repeats = levels.length > 0 ? (await playLevels(target, setup, levels)).sendings : [];
  const noise = repeats.flatMap((again) => differingPaths(again, doubtful[levels.indexOf(again.level)]!));
  const paths = pairs.flatMap((pair) => differingPaths(...pair)).filter((path) => !noise.includes(path));
  return sendings.map((sending) => {
    const telling = Object.entries(sending.fields).filter(([path]) => paths.includes(path));
    return { ...sending, fields: { ...sending.thinking, ...Object.fromEntries(telling) } };
  });
}

interface Opening {
  setup: Setup;
  picker: Picker;
  turn: Observation;
}

/** Sends one message, to learn whether the host serves the model, and reads the menu. */
async function open(target: Target, setup: Setup): Promise<Opening> {
  const [turn, menu] = await play(target, { ...setup, steps: [{ send: "hello" }, { pick: {} }] });
  return { setup, turn: turn!, picker: menu!.picker ?? { thinkingLevels: [], thinkingOptions: [] } };
}

/** A config can change the payload, so there is none unless the host needs one. */
async function openAsServed(target: Target, model: CatalogModel, spec: Spec): Promise<Opening> {
  const bare = await open(target, { model: model.ref });
  // A host may take a model that it has no row for as one that cannot reason.
  const isServed = bare.turn.requests.length > 0 && (model.row || bare.picker.thinkingLevels.length > 1);
  return isServed ? bare : open(target, { model: model.ref, config: configFor(model, spec) });
}

/** Reads the model's menu and sends each level. */
export async function measure(target: Target, model: CatalogModel, spec: Spec): Promise<Measurement> {
  const { setup, picker } = await openAsServed(target, model, spec);
  const levels = THINKING_LEVELS.filter((level) => picker.thinkingLevels.some(({ id }) => id === level));
  const { sendings, ...missing } = await playLevels(target, setup, levels);
  return {
    picker,
    ...missing,
    sendings: await withTellingFields(target, setup, sendings),
    isDeclared: setup.config !== undefined,
    unclamped: {},
  };
}
