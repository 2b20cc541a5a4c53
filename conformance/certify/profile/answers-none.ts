import type { Finding } from "../../report/report.js";
import { listed } from "../../reporters/wording.js";
import type { Probe } from "./probe.js";
import { refOf } from "./subject.js";

/** A hook may pass over some models, but one that passes over all of them most likely looks for other names. */
export function answersNone(probes: readonly Probe[]): Finding[] {
  const reasoning = probes.filter(({ context }) => context.reasoning !== false);
  if (reasoning.length === 0 || probes.some(({ answer }) => Object.keys(answer).length > 0)) return [];

  return [
    {
      check: "profile.answers",
      severity: "warning",
      message: "resolveThinkingProfile answers for none of the models, so each gets the generic menu",
      evidence: `It returns nothing for ${listed(reasoning.map(({ context }) => refOf(context)))}.`,
      fix: "Match on modelId, which is the model's id without its provider.",
    },
  ];
}
