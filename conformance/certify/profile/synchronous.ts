import type { HookCheck } from "./subject.js";

export const synchronous: HookCheck = {
  id: "profile.synchronous",
  faults: ({ answer }) =>
    answer.isPromise
      ? [
          {
            severity: "error",
            message: "resolveThinkingProfile returns a promise, which the host does not await",
            evidence: "The result has a then method.",
            fix: "Remove async. Load what the hook needs beforehand, or put it in the model's catalog row.",
          },
        ]
      : [],
};
