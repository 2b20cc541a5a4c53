import type { Context } from "../resolver/context.js";
import { recordedModels } from "./recordings/shipped.js";

/** Whether the rules were compared with the context's release on models of this kind. */
export function wasCompared({ model, policy, spec }: Context): boolean {
  if (policy.rule === "compat.assumed") return false;
  if (model.rowPath || policy.rule.startsWith("profile.")) return true;

  // Where a release's catalog is recorded, a model outside it is one that the release may not have.
  const isCatalogRecorded = recordedModels(spec.release, "anthropic").length > 0;
  return !isCatalogRecorded || recordedModels(spec.release, model.provider).some(({ id }) => id === model.id);
}
