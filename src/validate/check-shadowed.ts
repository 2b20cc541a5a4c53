import type { Layer } from "../resolver/layers.js";
import type { Pairing } from "./check-model.js";
import { formatPath, type Fault } from "./finding.js";

const isPerModel = ({ path }: Layer): boolean => path?.at(-2) === "params";

/**
 * Defaults that decide nothing: a higher layer sets another value for every agent and model that could read them.
 * With `hasSpareModels`, a default that only a model's params hide still holds for the models that `/model` offers.
 */
export function checkShadowed(pairings: readonly Pairing[], hasSpareModels: boolean): Fault[] {
  const used = new Set<string>();
  const hidden = new Map<string, { layer: Layer; winner: Layer }>();
  for (const { layers, winner } of pairings.flatMap(({ settings }) => Object.values(settings))) {
    for (const layer of layers) {
      if (!layer.path || layer.value === undefined) continue;
      const name = formatPath(layer.path);
      const holdsElsewhere = hasSpareModels && isPerModel(winner) && !isPerModel(layer);
      if (layer.value === winner.value || holdsElsewhere) used.add(name);
      else if (!hidden.has(name)) hidden.set(name, { layer, winner });
    }
  }
  return [...hidden]
    .filter(([name]) => !used.has(name))
    .map(([name, { layer, winner }]) => ({
      check: "shadowed-default",
      severity: "warning",
      path: layer.path!,
      message: `${name} never applies: a higher layer always wins, such as ${formatPath(winner.path!)}.`,
      fix: "Remove one of the two.",
    }));
}
