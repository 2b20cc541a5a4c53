import { formatRef } from "../models/catalog.js";
import { retirementOf } from "../releases/retired-models.js";
import type { Scope } from "../releases/scope.js";
import type { ServedUse } from "../releases/served-use.js";
import type { Fault } from "./finding.js";

/** Models that the release refuses, whether a turn uses them or they only have an entry. */
export function checkRetired(scope: Scope, uses: readonly ServedUse[]): Fault[] {
  const { entries, path: entriesPath } = scope.index.sharedModels;
  const named = [
    ...uses.flatMap(({ name: { path }, reading }) =>
      path && "ref" in reading ? { path, model: formatRef(reading.ref) } : [],
    ),
    ...Object.keys(entries).map((model) => ({ path: [...entriesPath, model], model })),
  ];

  return named.flatMap(({ path, model }): Fault | [] => {
    const retirement = retirementOf(scope, model);
    return retirement ? { check: "retired-model", severity: "error", path, ...retirement } : [];
  });
}
