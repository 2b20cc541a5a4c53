import { describeAnswer, type HookCheck } from "./subject.js";

export const policyFile: HookCheck = {
  id: "profile.policy-file",
  faults(subject) {
    if (!subject.policyFile) return [];
    const [hook, file] = [subject.answer, subject.policyFile].map((answer) =>
      describeAnswer(answer, subject.spec),
    );
    if (hook === file) return [];
    return [
      {
        // The host reads this file only for its own and for official plugins, and only until the plugin is loaded.
        severity: "warning",
        message:
          "provider-policy-api and the registered hook disagree, so the menu depends on which one is asked",
        evidence: `The hook gives ${hook}. The file gives ${file}.`,
        fix: "Have both call one function.",
      },
    ];
  },
};
