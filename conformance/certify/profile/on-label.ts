import { ON_LEVEL } from "../../../src/providers/provider.js";
import { describeMenu, type ProfileCheck } from "./subject.js";

export const onLabel: ProfileCheck = {
  id: "profile.on-label",
  faults: ({ profile }) =>
    profile.levels
      .filter(({ id, label }) => label?.trim().toLowerCase() === ON_LEVEL.label && id !== ON_LEVEL.id)
      .map(({ id }) => ({
        severity: "error",
        message: `the level labelled "on" has the id ${id}, but "/think on" always means low`,
        evidence: `The profile lists ${describeMenu(profile.levels)}.`,
        fix: 'Write { id: "low", label: "on" }.',
      })),
};
