import { isDeepStrictEqual } from "node:util";
import { valueAt } from "../../../src/json.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { Target } from "../../targets/target.js";
import { configFor, takesLevelMap, type CatalogModel } from "../catalog.js";
import { playLevels } from "./play-levels.js";
import { groupsOf, type Measurement, type Sending } from "./subject.js";

/** The top levels that send the same as a lower one, while the row does not say so, each with that lower level. */
function suspectsOf({ row }: CatalogModel, sendings: Sending[]): [suspect: Sending, lower: Sending][] {
  const groups = groupsOf(sendings.filter(({ level }) => level !== "adaptive"));
  return groups.flatMap((group) => {
    const suspects = group
      .slice(1)
      .filter(
        ({ level }) =>
          ["xhigh", "max"].includes(level) && valueAt(row, ["thinkingLevelMap", level]) === undefined,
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
  target: Target,
  model: CatalogModel,
  sendings: Sending[],
  spec: Spec,
): Promise<Measurement["unclamped"]> {
  const suspects = suspectsOf(model, sendings);
  if (suspects.length === 0 || !takesLevelMap(spec)) return {};
  const entries = suspects.map(([{ level }]) => [level, level] as const);
  const thinkingLevelMap = { ...(model.row?.thinkingLevelMap as object), ...Object.fromEntries(entries) };
  const levels = [...new Set(suspects.flat().map(({ level }) => level))];
  const lifted = await playLevels(
    target,
    { model: model.ref, config: configFor(model, spec, { thinkingLevelMap }) },
    levels,
  );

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
