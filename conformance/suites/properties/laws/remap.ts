import type { Arbitrary } from "fast-check";
import { valuesOf } from "../../../../src/directives/vocabulary.js";
import { isThinkingLevel, RANKS, type ThinkingLevel } from "../../../../src/spec/levels.js";
import { exactly } from "../../../../src/releases/matcher.js";
import type { Setup } from "../../../protocol/adapter.js";
import type { Scenario, Step } from "../../../protocol/scenario.js";
import type { Claim } from "../../../runner/judge.js";
import { anyOf } from "../generators/any-of.js";
import { likelyPolicy } from "../generators/models.js";
import { probe } from "../generators/probe.js";
import type { Property } from "../property.js";
import type { World } from "../world.js";
import { menuIn } from "./levels.js";
import { callsModel, differences, sameEffect, sessionIs } from "./relations.js";

/** A level that a model probably does not offer. The target's own picker has the last word. */
interface Stale {
  setup: Setup;
  level: ThinkingLevel;
  menu: string[];
}

function staleLevels({ models, spec }: World, isWanted: (stale: Stale) => boolean): Arbitrary<Stale> {
  const all = models.flatMap((setup) => {
    const menu: string[] = likelyPolicy(setup, spec).levels.map(({ id }) => id);
    return (valuesOf("thinking", spec) as ThinkingLevel[]).map((level) => ({ setup, level, menu }));
  });
  return anyOf(all.filter((stale) => !stale.menu.includes(stale.level) && isWanted(stale)));
}

/** Through the picker, where `off` is stored in every revision. */
function turnAt(thinkingLevel: string): Step[] {
  return [{ pick: { thinkingLevel } }, probe()];
}

/** The stale level is played twice, and then every level of the menu once. */
function landingClaims(world: World): Arbitrary<Claim> {
  const { spec } = world;
  return staleLevels(world, () => true).map(({ setup, level, menu }) => {
    const steps = [probe(), probe(), ...menu.flatMap(turnAt)];
    const scenario: Scenario = { ...setup, stored: { thinkingLevel: level }, steps };
    const rule = "remap.by-rank";
    return {
      scenario,
      observed: ["picker", "session", "requests"],
      async expect(seen) {
        const offered = menuIn(seen[2]!);
        const played = { scenario, spec, seen };
        const distance = (step: number): number => differences(seen[0]!, seen[step]!).length;
        const [nearest] = offered
          .map((id) => 3 + 2 * menu.indexOf(id))
          .sort((a, b) => distance(a) - distance(b));
        return [
          {
            rule,
            step: 0,
            field: "session.thinkingLevel",
            expected: { oneOf: [level, ...offered].map(exactly) },
          },
          ...sessionIs({ rule, step: 1 }, seen[0]!.session),
          ...(await sameEffect(played, { rule, step: 1 }, 0)),
          // It may have landed on a level that this scenario did not try.
          ...(nearest && offered.every((id) => menu.includes(id))
            ? await sameEffect(played, { rule, step: 0 }, nearest)
            : []),
        ];
      },
    };
  });
}

/** The page names the outcome for `xhigh` and `max` above the whole menu: its highest level. */
function topOf(menu: string[], level: ThinkingLevel): string | undefined {
  const ranked = menu.filter(isThinkingLevel).sort((a, b) => RANKS[b] - RANKS[a]);
  const [top, next] = ranked;
  const isClear = top && RANKS[top] < RANKS[level] && (!next || RANKS[next] < RANKS[top]);
  return isClear && (level === "xhigh" || level === "max") ? top : undefined;
}

function topClaims(world: World): Arbitrary<Claim> {
  const { spec } = world;
  return staleLevels(world, ({ menu, level }) => topOf(menu, level) !== undefined).map(
    ({ setup, level, menu }) => {
      const top = menu.at(-1)!;
      const scenario = { ...setup, stored: { thinkingLevel: level }, steps: [probe(), ...turnAt(top)] };
      const citation = { rule: "remap.top-level", step: 0 } as const;
      return {
        scenario,
        observed: ["picker", "requests"],
        expect: (seen) =>
          topOf(menuIn(seen[1]!), level) === top
            ? sameEffect({ scenario, spec, seen }, citation, 2)
            : [callsModel(citation)],
      };
    },
  );
}

export const REMAP_LAWS: Property[] = [
  {
    id: "laws/remap-lands-on-the-menu-and-stays",
    rules: ["remap.by-rank"],
    share: 0.1,
    claims: landingClaims,
  },
  { id: "laws/stale-level-sends-its-remap", rules: ["remap.top-level"], share: 0.2, claims: topClaims },
];
