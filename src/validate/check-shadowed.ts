import type { Path } from "../json.js";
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
  const hidden = new Map<string, { path: Path; by: Path }>();

  const resolutions = pairings.flatMap(({ use, answer }) =>
    Object.values(answer.settings).map((resolution) => ({ ...resolution, use })),
  );

  for (const { layers, winner, use } of resolutions) {
    for (const layer of layers) {
      if (!layer.path || layer.value === undefined || !winner.path) continue;

      const name = formatPath(layer.path);
      const holdsElsewhere = hasSpareModels && isPerModel(winner) && !isPerModel(layer);

      if (layer.value === winner.value || holdsElsewhere) used.add(name);
      // A side turn has layers of its own, which are meant to win.
      else if (!use.side && !hidden.has(name)) hidden.set(name, { path: layer.path, by: winner.path });
    }
  }

  return [...hidden]
    .filter(([name]) => !used.has(name))
    .map(([name, { path, by }]) => ({
      check: "shadowed-default",
      severity: "warning",
      path,
      message: `${name} never applies: a higher layer always wins, such as ${formatPath(by)}.`,
      fix: "Remove one of the two.",
    }));
}
