import { closestTo } from "../../../src/config/suggest.js";
import type { ProfileCheck } from "./subject.js";

const isAboutDefault = (key: string): boolean =>
  /^default/i.test(key) || closestTo(key, ["defaultLevel"]) !== undefined;

export const keys: ProfileCheck = {
  id: "profile.keys",
  faults: ({ profile }) =>
    Object.entries(profile)
      .filter(([key]) => key !== "defaultLevel" && isAboutDefault(key) && !profile.defaultLevel)
      .map(([key, value]) => ({
        severity: "error",
        message: `the host does not read ${key}, so the profile has no default`,
        evidence: `The hook returned ${JSON.stringify(profile)}.`,
        fix: `Rename ${key} to defaultLevel.`,
        snippet: `defaultLevel: ${JSON.stringify(value)}`,
      })),
};
