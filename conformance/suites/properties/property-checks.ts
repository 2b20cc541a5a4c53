import type { Spec } from "../../../src/spec/revisions.js";
import type { Check } from "../../runner/check.js";
import { NothingToGenerate } from "./generators/any-of.js";
import { CONVERSATION_LAWS } from "./laws/conversation.js";
import { DELIVERY_LAWS } from "./laws/delivery.js";
import { DIRECTIVE_LAWS } from "./laws/directives.js";
import { LAYER_LAWS } from "./laws/layers.js";
import { LEVEL_LAWS } from "./laws/levels.js";
import { REMAP_LAWS } from "./laws/remap.js";
import { TEXT_LAWS } from "./laws/text.js";
import { SEQUENCE_PROPERTIES } from "./model/sequences.js";
import { search } from "./search.js";
import { worldOf } from "./world.js";

/** Fixed, so that a run in CI fails only because the target changed. */
const DEFAULT_SEED = 1;

/** After a failure, a property may play this many times its default runs to shrink it. */
const SHRINK_FACTOR = 4;

const PROPERTIES = [
  ...TEXT_LAWS,
  ...DIRECTIVE_LAWS,
  ...LAYER_LAWS,
  ...DELIVERY_LAWS,
  ...LEVEL_LAWS,
  ...REMAP_LAWS,
  ...CONVERSATION_LAWS,
  ...SEQUENCE_PROPERTIES,
];

export function propertyChecks(
  spec: Spec,
  { seed = DEFAULT_SEED, runs }: { seed?: number; runs?: number },
): Check[] {
  return PROPERTIES.map((property) => ({
    id: property.id,
    suite: "properties",
    rules: property.rules.filter((rule) => spec.has(rule)),
    setupKey: "properties",
    async run(trial) {
      const defaultRuns = Math.ceil(trial.target.defaultRuns * property.share);
      const budget = { seed, runs: runs ?? defaultRuns, shrinks: defaultRuns * SHRINK_FACTOR };
      try {
        return { ...(await search(trial, property.claims(worldOf(trial)), budget)), seed };
      } catch (error) {
        if (!(error instanceof NothingToGenerate)) throw error;
        const reason = "the target has no model or setting that the property is about";
        return { status: "skipped", reason, mismatches: [], notes: [] };
      }
    },
  }));
}
