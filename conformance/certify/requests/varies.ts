import { describeFields, listed } from "../../reporters/wording.js";
import { differingPaths } from "../../targets/differing-paths.js";
import { carriesLevel } from "../../vendors/known-fields.js";
import type { Defect } from "../check.js";
import { isExpectedFold } from "./reference.js";
import { meantBy } from "./spelling.js";
import { groupsOf, namesOf, type RequestCheck, type RequestSubject } from "./subject.js";

/** Whether another check has the cause, or the menu is not the plugin's doing. */
function isExplained(subject: RequestSubject): boolean {
  const inspection = subject.hosted?.model.inspection;
  // An old host shows the generic menu even for a model that says it cannot reason.
  const isPlainModel = inspection?.context.reasoning === false && !inspection.answer.value;
  const isMisspelt = subject.sendings.some(({ whole, request }) =>
    Object.keys(whole).some((path) => meantBy(path, request.format)),
  );

  return (
    isPlainModel ||
    isMisspelt ||
    Object.keys(subject.unclamped).length > 0 ||
    isExpectedFold(subject, subject.sendings)
  );
}

function adviceFor({ hosted, sendings }: RequestSubject): Pick<Defect, "fix" | "snippet"> {
  const otherwise = "If the provider has no control, offer one level.";
  if (!hosted) return { fix: `Send the level in the vendor's field for it. ${otherwise}` };

  return {
    fix: `Set compat.supportsReasoningEffort or compat.thinkingFormat in the model's row, or write the level in wrapStreamFn. ${otherwise}`,
    ...(sendings[0]?.request.format === "chat-completions" && {
      snippet: '"compat": { "supportsReasoningEffort": true }',
    }),
  };
}

export const varies: RequestCheck = {
  id: "request.varies",
  faults(subject): Defect[] {
    const { sendings, hosted } = subject;
    const [first] = sendings;
    if (!first || sendings.length < 2 || groupsOf(sendings).length > 1 || isExplained(subject)) return [];

    const others = [...new Set(sendings.flatMap(({ shown }) => differingPaths(first.shown, shown)))];
    const unknown = others.filter((path) => carriesLevel(path, undefined) === "maybe");
    const same = `Each of ${namesOf(sendings)} sends ${describeFields(first.fields)}.`;
    if (unknown.length > 0) {
      const message = `the levels differ only in ${listed(unknown)}, which is not known to bear on thinking`;
      const fix = "If the vendor reads the level there, name the field in a --contract file.";
      return [{ severity: "warning", message, evidence: same, fix }];
    }

    // With neither a row nor a profile from the plugin, the menu is only that of the assumed row.
    const isGuess = hosted && !hosted.model.row && hosted.isDeclared && !hosted.model.inspection.answer.value;
    return [
      {
        severity: isGuess ? "warning" : "error",
        message: "every level asks for the same amount of thinking",
        evidence: others.length > 0 ? `${same} They differ only in ${listed(others)}.` : same,
        ...adviceFor(subject),
      },
    ];
  },
};
