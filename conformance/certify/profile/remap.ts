import { valuesOf } from "../../../src/directives/vocabulary.js";
import { remapLevel } from "../../../src/resolver/remap.js";
import { isThinkingLevel, RANKS } from "../../../src/spec/levels.js";
import type { Defect } from "../check.js";
import { describeMenu, policyOfProfile, type ProfileCheck } from "./subject.js";

/** A session keeps its level when the model changes, so any level can arrive at any profile. */
export const remap: ProfileCheck = {
  id: "profile.remap",
  faults({ profile, spec }) {
    const policy = policyOfProfile(profile, spec);
    const unranked = {
      ...policy,
      levels: policy.levels.map((level) => ({ ...level, rank: RANKS[level.id] })),
    };
    return valuesOf("thinking", spec)
      .filter(isThinkingLevel)
      .flatMap((from): Defect[] => {
        const { to, rule } = remapLevel(policy, from, spec) ?? {};
        if (!to || rule === "remap.adaptive-default" || RANKS[to] <= RANKS[from]) return [];
        const nearer = policy.levels.find(
          ({ id }) => id !== "off" && Math.abs(RANKS[id] - RANKS[from]) < RANKS[to] - RANKS[from],
        );
        if (!nearer) return [];
        const isFromRanks = remapLevel(unranked, from, spec)?.to !== to;
        return [
          {
            severity: isFromRanks ? "error" : "warning",
            level: from,
            message: `a stored ${from} runs as ${to}, although ${nearer.id} is nearer`,
            evidence: isFromRanks
              ? `The profile ranks ${to} at ${policy.levels.find(({ id }) => id === to)?.rank}, and the host ranks ${from} at ${RANKS[from]}.`
              : `Nothing in ${describeMenu(policy.levels)} ranks as low, and this host then takes the highest level.`,
            fix: isFromRanks
              ? "Leave rank out."
              : `Offer ${from} too, or require a later host in compat.pluginApi.`,
          },
        ];
      });
  },
};
