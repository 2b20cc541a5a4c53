import { isDeepStrictEqual } from "node:util";
import { valueAt } from "../../../src/json.js";
import { CLAMPED_LEVELS, takesLevelMap } from "../catalog/configs.js";
import type { CatalogModel } from "../catalog/model.js";
import { routeOf } from "../catalog/route.js";
import { sweep } from "./conversation.js";
import { converse } from "./converse.js";
import type { Trial } from "./measure.js";
import { groupsOf, type Measurement, type Sending } from "./subject.js";

/** The top levels that send the same as a lower one, while the row does not say so, each with that lower level. */
function suspectsOf({ row }: CatalogModel, sendings: Sending[]): [suspect: Sending, lower: Sending][] {
  const groups = groupsOf(sendings.filter(({ level }) => level !== "adaptive"));
  return groups.flatMap((group) => {
    const suspects = group
      .slice(1)
      .filter(
        ({ level }) =>
          CLAMPED_LEVELS.includes(level) && valueAt(row, ["thinkingLevelMap", level]) === undefined,
      );
    const lower = group.findLast((sending) => !suspects.includes(sending))!;
    return suspects.map((suspect): [Sending, Sending] => [suspect, lower]);
  });
}

/**
 * Tells a level that the host's clamp dropped from one that the plugin folds on purpose, by sending it again with the
 * entry that the clamp looks for. Only a dropped level then parts from the one below it.
 */
export async function liftClamp(
  { target, model, spec, configs }: Trial,
  sendings: Sending[],
): Promise<Measurement["unclamped"]> {
  const suspects = suspectsOf(model, sendings);
  if (suspects.length === 0 || !takesLevelMap(spec) || !routeOf(model)) return {};

  const levels = [...new Set(suspects.flat().map(({ level }) => level))];
  const lifted = await converse(target, { model: model.ref, config: await configs.lifting() }, sweep(levels));

  const now = ({ level }: Sending): object | undefined =>
    lifted.sendings.find((sending) => sending.level === level)?.thinking;
  // If the lower level changed too, the config did more than lift the clamp, and proves nothing.
  const dropped = suspects.filter(
    ([suspect, lower]) =>
      isDeepStrictEqual(now(lower), lower.thinking) &&
      now(suspect) &&
      !isDeepStrictEqual(now(suspect), now(lower)),
  );
  return Object.fromEntries(dropped.map(([suspect]) => [suspect.level, now(suspect)]));
}
