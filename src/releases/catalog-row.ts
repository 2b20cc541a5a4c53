import { describeModel, type Model } from "../models/model.js";
import type { Context } from "../resolver/context.js";
import { recordedModels, shippedRecording } from "./recordings/shipped.js";

/**
 * The model, with what its row leaves to the provider's catalog settled by the recordings of that catalog. Undefined
 * when they add nothing.
 */
export function settledByCatalog({ index, agent, model, spec }: Context): Model | undefined {
  const leansOnCatalog = model.rowPath && (model.reasoning === undefined || model.maxTokens === undefined);
  if (!leansOnCatalog || recordedModels(spec.release, model.provider).length === 0) return undefined;

  const listed = shippedRecording(spec.release, model);
  if (!listed) return describeModel(index, agent, model, spec, false);

  return model.reasoning === undefined && listed.menu.length <= 1
    ? { ...model, reasoning: false }
    : undefined;
}
