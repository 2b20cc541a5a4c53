import { describeFields } from "../../reporters/wording.js";
import { isExpectedFold } from "./reference.js";
import { groupsOf, namesOf, type RequestCheck } from "./subject.js";

export const varies: RequestCheck = {
  id: "request.varies",
  faults(subject) {
    const { sendings, model } = subject;
    if (sendings.length < 2 || groupsOf(sendings).length > 1 || isExpectedFold(subject, sendings)) return [];
    // The clamp is then the cause, and has its own finding.
    if (Object.keys(subject.unclamped).length > 0) return [];
    // An old host shows the generic menu even for a model that says it cannot reason.
    if (model.inspection.context.reasoning === false && !model.inspection.answer.value) return [];
    // With neither a row nor a profile from the plugin, the menu is only that of the assumed row.
    const isGuess = !model.row && subject.isDeclared && !model.inspection.answer.value;
    return [
      {
        severity: isGuess ? "warning" : "error",
        message: "every level sends the same request",
        evidence: `Each of ${namesOf(sendings)} sends ${describeFields(sendings[0]!.fields)}.`,
        fix: "Set compat.supportsReasoningEffort or compat.thinkingFormat in the model's row, or write the level in wrapStreamFn. If the provider has no control, offer one level.",
      },
    ];
  },
};
