import type { HookCheck } from "./subject.js";

export const noThrow: HookCheck = {
  id: "profile.no-throw",
  faults({ answer, oddOnes }) {
    const questions = answer.thrown === undefined ? oddOnes : [{ asked: "the model itself", answer }];
    const thrown = questions.filter((question) => question.answer.thrown !== undefined);
    if (thrown.length === 0) return [];
    return [
      {
        severity: "error",
        message: `resolveThinkingProfile throws for ${thrown.map(({ asked }) => asked).join(", and for ")}`,
        evidence: [...new Set(thrown.map((question) => question.answer.thrown))].join("; "),
        fix: "Return undefined for a model that the plugin does not know, and treat each catalog fact as optional.",
      },
    ];
  },
};
