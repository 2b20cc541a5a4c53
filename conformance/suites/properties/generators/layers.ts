import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import type { JsonObject } from "../../../../src/json.js";
import type { RuleId } from "../../../../src/spec/rules.js";
import type { Setting } from "../../../../src/spec/settings.js";
import type { Setup } from "../../../protocol/adapter.js";
import type { World } from "../world.js";
import { anyOf } from "./any-of.js";
import { sureChoices, type Choice } from "./directives.js";

/** `place` is `inline`, `session`, or a path under `agents`, where `*` stands for the model. */
export interface LayerPlace {
  rule: RuleId;
  place: string;
}

/** Each setting's layers as the page lists them, highest first. */
const ORDERS: Partial<Record<Setting, [RuleId, string][]>> = {
  thinking: [
    ["order.inline", "inline"],
    ["order.session", "session"],
    ["order.agent", "entries.main.thinkingDefault"],
    ["order.agent-model", "entries.main.models.*.params.thinking"],
    ["order.model", "defaults.models.*.params.thinking"],
    ["order.global", "defaults.thinkingDefault"],
  ],
  fast: [
    ["fast.order.inline", "inline"],
    ["fast.order.session", "session"],
    ["fast.order.agent", "entries.main.fastModeDefault"],
    ["fast.order.global", "defaults.fastModeDefault"],
    ["fast.order.model", "defaults.models.*.params.fastMode"],
  ],
  reasoning: [
    ["reasoning.order", "inline"],
    ["reasoning.order", "session"],
    ["reasoning.order", "entries.main.reasoningDefault"],
    ["reasoning.order.global", "defaults.reasoningDefault"],
  ],
  verbose: [
    ["verbose.order", "inline"],
    ["verbose.order", "session"],
    ["verbose.order", "defaults.verboseDefault"],
  ],
};

export const LAYER_RULES: RuleId[] = [
  ...new Set(Object.values(ORDERS).flatMap((order) => order.map(([rule]) => rule))),
];

export type Placed = LayerPlace & Choice;

export function layersOf({ spec }: World, setting: Setting): LayerPlace[] {
  return (ORDERS[setting] ?? []).filter(([rule]) => spec.has(rule)).map(([rule, place]) => ({ rule, place }));
}

export function isInConfig({ place }: LayerPlace): boolean {
  return place.includes(".");
}

/** The choices that can stand in any layer. `auto` is left out, because it looks like `on` at the start of a run. */
export function layerChoices(world: World, settings: Setting[]): Choice[] {
  return sureChoices(world, settings).filter(({ value }) => value !== "auto");
}

/** The setup with these values in its config. */
export function configured(setup: Setup, layers: Placed[]): Setup {
  const agents: JsonObject = {};
  for (const { place, setting, value } of layers.filter(isInConfig)) {
    const keys = place.split(".").map((key) => (key === "*" ? setup.model : key));
    let parent = agents;
    for (const key of keys.slice(0, -1)) parent = (parent[key] ??= {}) as JsonObject;
    parent[keys.at(-1)!] = setting === "fast" ? value === "on" : value;
  }
  return Object.keys(agents).length > 0 ? { ...setup, config: { ...setup.config, agents } } : setup;
}

/** The home model with a few defaults in its config, or none. */
export function layeredHome(world: World, settings: Setting[]): Arbitrary<Setup> {
  if (!world.has("config")) return fc.constant(world.home);
  const options = layerChoices(world, settings).flatMap((choice) =>
    layersOf(world, choice.setting)
      .filter(isInConfig)
      .map((layer) => ({ ...layer, ...choice })),
  );
  return fc.array(anyOf(options), { maxLength: 3 }).map((layers) => configured(world.home, layers));
}
