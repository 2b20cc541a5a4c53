import type { Finding } from "../report/report.js";
import type { CatalogModel, Listing } from "./catalog/model.js";
import { unusableUrl } from "./catalog/route.js";
import { HOW_TO_SUPPLY } from "./catalog/select-models.js";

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

export function missingEntry(file: string, evidence: string): Finding {
  return {
    ...loadFailure(evidence),
    message: `package.json names the entry file ${file}, which does not exist`,
    fix: 'Build the plugin first, or correct the path under "openclaw" in package.json.',
  };
}

export function notOnboarded(provider: string, failure: string): Finding {
  return {
    check: "catalog.onboarding",
    severity: "note",
    message: `the onboarding of ${provider} could not be run with a fake key, so any rows that it writes were not tried`,
    evidence: shortened(failure),
    fix: "If it writes rows, pass the config of an onboarded user with -c.",
  };
}

export function emptyProvider({ provider, obstacles }: Listing): Finding {
  return {
    check: "catalog.empty",
    severity: "note",
    message: `${provider} lists no model, so none of its models was tried`,
    evidence: obstacles.join(" ") || undefined,
    fix: HOW_TO_SUPPLY,
  };
}

/** `reply` is what the user was told, if the model was tried. */
export function noRoute(model: CatalogModel, reply?: string): Finding {
  const url = unusableUrl(model);
  const facts = [
    url === undefined ? "The plugin states no single baseUrl and api for it." : `Its baseUrl is "${url}".`,
    ...model.listing.obstacles,
    ...(reply ? [`The user was told: ${reply}`] : []),
  ];

  return {
    check: "request.route",
    severity: "warning",
    model: model.ref,
    message: "no verdict, because it is not known where the model's requests go",
    evidence: facts.join(" "),
    fix: HOW_TO_SUPPLY,
  };
}

export function skipped(model: string, reason: string): Finding {
  return { check: "request.skipped", severity: "note", model, message: `no request was tried: ${reason}` };
}

export function unfinished(model?: string): Finding {
  const message = "no verdict, because the run was stopped first";

  return { check: "request.unfinished", severity: "warning", model, message };
}

export function refusedConfig(model: string, refusal: string): Finding {
  return {
    ...unfinished(model),
    message: "no verdict, because the host refuses the config that the model needs to be checked",
    evidence: shortened(refusal),
    fix: "Correct what the host names, in the model's row or in the config that -c gives.",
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
