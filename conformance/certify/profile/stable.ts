import { isDeepStrictEqual } from "node:util";
import type { HookCheck } from "./subject.js";

export const stable: HookCheck = {
  id: "profile.stable",
  faults({ answer, repeats }) {
    const other = repeats.find((repeat) => !isDeepStrictEqual(repeat, answer));
    if (!other) return [];
    const [first, later] = [answer, other].map(({ value, thrown }) => thrown ?? JSON.stringify(value));
    return [
      {
        severity: "error",
        message: "resolveThinkingProfile gives different answers to the same question",
        evidence: `First ${first ?? "nothing"}, later ${later ?? "nothing"}.`,
        fix: "Build the profile from the hook's argument alone, and never change an array that calls share.",
      },
    ];
  },
};
