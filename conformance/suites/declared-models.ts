import { closestTo, didYouMean } from "../../src/config/suggest.js";
import { InputError } from "../../src/errors.js";
import { matchesGlob } from "../../src/glob.js";
import { REVISION_IDS, specFor } from "../../src/spec/revisions.js";
import { modelsOf } from "../protocol/scenario.js";
import type { Target } from "../targets/target.js";
import { loadFixtures, type Folders } from "./golden/load-fixtures.js";
import { modelsIn } from "./properties/generators/models.js";
import { rowsOf } from "./table/cells.js";

/** The models of every revision, so that one adapter can be run on each. */
function playedModels(fixtures: Folders | undefined): string[] {
  const golden = [...loadFixtures(), ...(fixtures === undefined ? [] : loadFixtures(fixtures))];
  const generated = REVISION_IDS.map((revision) => specFor({ revision })).flatMap((spec) => [
    ...modelsIn(spec),
    ...rowsOf(spec),
  ]);
  return [...new Set([...golden.flatMap(modelsOf), ...generated.map(({ model }) => model)])];
}

/** A mistyped model would only have its cases skipped, and the run would pass on the rest. */
export function assertModelsArePlayed({ name, capabilities }: Target, fixtures: Folders | undefined): void {
  const models = playedModels(fixtures);
  const idle = capabilities.models?.find((glob) => !models.some((model) => matchesGlob(model, [glob])));
  if (idle === undefined) return;

  const providers = models.map((model) => `${model.split("/")[0]}/*`);
  throw new InputError(
    `${name} declares "${idle}" in capabilities.models, and no case has such a model.` +
      `${didYouMean(closestTo(idle, [...models, ...providers]))} Correct it, remove it, or give it a case with --fixtures.`,
  );
}
