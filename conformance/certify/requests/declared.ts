import type { HostedCheck } from "./subject.js";

export const declared: HostedCheck = {
  id: "request.declared",
  faults: ({ isDeclared, model, sendings }) =>
    isDeclared && sendings[0]
      ? [
          {
            severity: "note",
            message: `the host does not serve the model unless a config declares it, so it ran with ${model.row ? "its catalog row" : "an assumed row with reasoning: true"} in the config`,
            evidence: `Requests went to ${new URL(sendings[0].request.url).origin} as ${sendings[0].request.format}.`,
            fix: "Nothing, if the plugin's onboarding writes this config. Otherwise serve the model from a static catalog.",
          },
        ]
      : [],
};
