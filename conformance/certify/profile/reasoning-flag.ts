import { describeMenu, type ProfileCheck, type ProfileSubject } from "./subject.js";

const thinks = ({ profile }: ProfileSubject): boolean => profile.levels.some(({ id }) => id !== "off");

/** Whether the host sets the profile aside and offers only `off`. */
export function isSetAside({
  profile,
  context,
  spec,
}: Pick<ProfileSubject, "profile" | "context" | "spec">): boolean {
  const isKept = "preserveWhenCatalogReasoningFalse" in profile && profile.preserveWhenCatalogReasoningFalse;

  return context.reasoning === false && spec.revision !== "2026.5" && !isKept;
}

export const ignoredProfile: ProfileCheck = {
  id: "profile.menu",
  faults: (subject) =>
    isSetAside(subject) && thinks(subject)
      ? [
          {
            severity: "warning",
            message: "the host ignores the profile, because the model's row lacks reasoning: true",
            evidence: `The hook gives ${describeMenu(subject.profile.levels)}. The host offers only off.`,
            fix: "Set reasoning: true, or return no profile for this model.",
          },
        ]
      : [],
};

export const onlyOff: ProfileCheck = {
  id: "profile.reasoning",
  faults: (subject) =>
    subject.context.reasoning === true && !thinks(subject)
      ? [
          {
            severity: "warning",
            message: "the model's row has reasoning: true, and its profile offers only off",
            evidence: `The hook returned ${JSON.stringify(subject.profile)}.`,
            fix: "Offer the levels that the model has. Nothing, if it thinks in one way that no request can change.",
          },
        ]
      : [],
};
