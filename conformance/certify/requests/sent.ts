import { occasionOf, type RequestCheck } from "./subject.js";

export const sent: RequestCheck = {
  id: "request.sent",
  faults({ silent, sendings, unmocked, hosted }) {
    if (silent.length === 0) return [];
    // A level that never sends is named once.
    const firsts = silent.filter(
      ({ level, stage }) => stage === "up" || sendings.some((other) => other.level === level),
    );
    const message = `no model request was captured at ${sendings.length > 0 ? firsts.map(occasionOf).join(", ") : "any level"}`;
    const evidence = `The user was told: ${silent[0]!.reply || "nothing"}`;
    if (unmocked.length === 0 || sendings.length > 0)
      return [
        {
          severity: "error",
          message,
          evidence,
          fix: `Fix the error behind that reply.${hosted ? " THINKCHECK_GATEWAY_LOG=1 prints the gateway's log." : ""}`,
        },
      ];
    return [
      {
        severity: "warning",
        message: `${message}, because the plugin needs a service or a wire format that is not mocked`,
        evidence: `No mock serves ${[...new Set(unmocked)].join(", ")}.`,
        fix: "Test this transport in the plugin's own suite.",
      },
    ];
  },
};
