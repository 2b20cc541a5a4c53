import type { Spec } from "../../../src/spec/revisions.js";
import { ALL_FEATURES } from "../../protocol/capabilities.js";
import type { Target } from "../target.js";
import { ReferencePlayer } from "./reference-player.js";

export function referenceTarget(spec: Spec, onOpen?: (player: ReferencePlayer) => void): Target {
  return {
    name: "reference",
    capabilities: { features: ALL_FEATURES },
    concurrency: 1,
    defaultRuns: 100,
    async open(scenario, providerFetch) {
      const player = new ReferencePlayer(scenario, spec, providerFetch);
      onOpen?.(player);
      return player;
    },
    async close() {},
  };
}
