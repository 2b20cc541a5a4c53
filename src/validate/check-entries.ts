import { SETTING_PARAMS } from "../config/redact.js";
import { valueAt } from "../json.js";
import { formatRef } from "../models/catalog.js";
import type { Context } from "../resolver/context.js";
import { formatPath, type Fault } from "./finding.js";

/** Vendors and relays write one version as `4-7` or as `4.7`. */
const loosely = (ref: string): string => ref.toLowerCase().replaceAll(".", "-");

/**
 * Settings under a name that no agent uses, while an agent has that model under another: with its version written
 * otherwise, or through a relay such as OpenRouter. OpenClaw does not take one name for the other.
 */
export function checkEntries(contexts: readonly Context[]): Fault[] {
  const [first] = contexts;
  if (!first) return [];

  const { config, index } = first;
  const used = new Set(contexts.map(({ model }) => model.ref.toLowerCase()));
  const unused = index.sharedModels.refs.map(formatRef).filter((ref) => !used.has(ref.toLowerCase()));
  const unusedByName = Map.groupBy(unused, loosely);

  return contexts.flatMap(({ model }) => {
    const lookalikes = [model.ref, model.id].flatMap((name) => unusedByName.get(loosely(name)) ?? []);

    return lookalikes
      .flatMap((ref) =>
        SETTING_PARAMS.map((key) => ({ key, path: [...index.sharedModels.paramsPath(ref), key] })),
      )
      .filter(({ key, path }) => valueAt(config, path) !== undefined && model.params[key] === undefined)
      .map(({ path }): Fault => ({
        check: "unmatched-entry",
        severity: "warning",
        path,
        message: `${formatPath(path)} does not apply to ${model.ref}, the name that the model is used under.`,
        fix: `Set it in ${formatPath(model.sharedParamsPath)}.`,
      }));
  });
}
