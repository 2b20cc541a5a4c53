import { valueAt } from "../json.js";
import { describeModel, type Model } from "../models/model.js";
import type { Context } from "../resolver/context.js";
import { providerFacts } from "./recordings/shipped.js";

/**
 * The model, with what its row leaves to the provider's catalog settled by that release's catalog. Undefined when that
 * adds nothing.
 */
export function settledByCatalog({ index, agent, model, spec }: Context): Model | undefined {
  const leansOnCatalog = model.rowPath && (model.reasoning === undefined || model.maxTokens === undefined);
  const catalog = leansOnCatalog ? providerFacts(spec.release, model.provider)?.catalog : undefined;
  if (!catalog) return undefined;

  const reasons = valueAt(catalog, [model.id]);
  if (reasons === undefined) return describeModel(index, agent, model, spec, false);

  return model.reasoning === undefined && !reasons ? { ...model, reasoning: false } : undefined;
}
