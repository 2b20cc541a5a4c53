import { describeMenu, type ProfileCheck } from "./subject.js";

export const unique: ProfileCheck = {
  id: "profile.unique",
  faults({ profile }) {
    // An alias of a listed level is a duplicate too, but the check of canonical ids reports it.
    const ids = profile.levels.map(({ id }) => id);
    return [...new Set(ids.filter((id, index) => ids.indexOf(id) < index))].map((id) => ({
      severity: "error",
      message: `${id} is listed more than once, and the host keeps only the last entry`,
      evidence: `The profile lists ${describeMenu(profile.levels)}.`,
      fix: "Give each entry an id of its own.",
    }));
  },
};
