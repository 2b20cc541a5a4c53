import type { ProfileCheck } from "./subject.js";

export const notEmpty: ProfileCheck = {
  id: "profile.not-empty",
  faults: ({ profile }) =>
    profile.levels.length > 0
      ? []
      : [
          {
            severity: "error",
            message: "the profile has no levels; some hosts then offer none, and others the generic menu",
            evidence: `The hook returned ${JSON.stringify(profile)}.`,
            fix: 'Offer [{ id: "off" }] for a model that does not reason, or return undefined for the generic menu.',
          },
        ],
};
