import { RANKS } from "../../../src/spec/levels.js";
import { describeFields } from "../../reporters/wording.js";
import { isExpectedFold } from "./reference.js";
import { groupsOf, namesOf, type RequestCheck } from "./subject.js";

export const folded: RequestCheck = {
  id: "request.folded",
  faults(subject) {
    const groups = groupsOf(subject.sendings);
    if (groups.length < 2) return [];
    const isSwitch = groups.length === 2 && groups[0]!.at(-1)!.level === "off";
    return (
      groups
        // `adaptive` and `ultra` have no effort of their own, and `off` and a clamped level have their own checks.
        .map((group) =>
          group.filter(
            ({ level }) => !["off", "adaptive", "ultra"].includes(level) && !subject.unclamped[level],
          ),
        )
        .filter((group) => group.length > 1 && !isExpectedFold(subject, group))
        .map((group) => ({
          severity: isSwitch || RANKS[group.at(-1)!.level] > RANKS.high ? "warning" : "note",
          message: `${namesOf(group)} send the same request`,
          evidence: `Each sends ${describeFields(group[0]!.fields)}.`,
          fix: "Nothing, if the provider has no finer control. Otherwise map the levels apart, or offer fewer.",
        }))
    );
  },
};
