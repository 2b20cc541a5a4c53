import type { Finding } from "../report/report.js";

const LOG_LINES = 6;

/** The cause, which comes first, and the end of the log that follows it. */
function shortened(failure: string): string {
  const [cause, ...log] = failure.split("\n");
  return [cause, ...log.slice(-LOG_LINES)].join("\n");
}

export function loadFailure(evidence: string): Finding {
  return {
    check: "plugin.loads",
    severity: "error",
    message: "the host does not load the plugin as a provider",
    evidence: shortened(evidence),
    fix: "Fix what the host reports. The entry in package.json must exist and call api.registerProvider.",
  };
}

export function unanswered(doing: string, evidence: string): Finding {
  return {
    check: "plugin.responds",
    severity: "error",
    message: `the plugin hangs or crashes while ${doing}`,
    evidence: shortened(evidence),
    fix: "Look for an endless wait, an uncaught exception or a call of process.exit. On a slow machine, raise --timeout.",
  };
}

export function networkAttempts(attempts: readonly string[], when: string): Finding[] {
  if (attempts.length === 0) return [];
  return [
    {
      check: "plugin.network",
      severity: "warning",
      message: `the plugin reaches for the network or another program ${when}`,
      evidence: `Blocked: ${[...new Set(attempts)].join("; ")}`,
      fix: "Fetch only in catalog.run, and do not let the profile or the request depend on it.",
    },
  ];
}
