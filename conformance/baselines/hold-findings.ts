import { sentFor } from "../report/payloads.js";
import type { Finding, Payload, StaleEntry } from "../report/report.js";
import { loadBaseline } from "./baseline-file.js";
import { changedPayloads } from "./recorded-payloads.js";
import { updateWaivers } from "./update-waivers.js";
import { covers, waives, type Waiver } from "./waiver.js";

interface Certification {
  findings: readonly Finding[];
  payloads: readonly Payload[];
  /** Whether every model of the plugin was tried. Only then is a waiver stale that names no model that was. */
  complete: boolean;
  /** Records the payloads, waives each error and removes stale waivers. */
  update?: boolean;
}

/**
 * Holds what `certify` found to a baseline. It adds an error for each payload that differs from the recorded one,
 * marks findings as waived, and lists the waivers that nothing needs. An update names what it `removed`.
 * Call it once, with every target's results.
 */
export function holdFindings(
  file: string,
  { findings: found, payloads, complete, update = false }: Certification,
): { findings: Finding[]; stale: StaleEntry[]; removed: string[] } {
  const baseline = loadBaseline(file, { update });
  const isWaivedBy = (waiver: Waiver, finding: Finding): boolean =>
    waives(waiver, finding, sentFor(payloads, finding));
  const findings = [...found, ...(update ? [] : changedPayloads(baseline.expected, payloads, complete))];
  const stale = baseline.waivers
    .filter((waiver) => complete || (waiver.when.model && isOnlyAbout(waiver.when.model, payloads)))
    .filter((waiver) => complete || payloads.some((payload) => covers(waiver, payload)))
    .filter((waiver) => !findings.some((finding) => isWaivedBy(waiver, finding)));

  const { added, removed } = update
    ? updateWaivers(file, baseline, { findings, payloads, complete, stale })
    : { added: [], removed: [] };
  const waivers = [...baseline.waivers, ...added];

  return {
    findings: findings.map((finding) => {
      const waiver = waivers.find((entry) => isWaivedBy(entry, finding));
      return waiver ? { ...finding, waived: waiver.reason } : finding;
    }),
    stale: update ? [] : stale.map(({ id, reason }) => ({ id, reason, file })),
    removed,
  };
}

/** A glob may stand for a model that was not tried, where the waiver could still be needed. */
function isOnlyAbout(models: readonly string[], payloads: readonly Payload[]): boolean {
  return models.every((name) => payloads.some(({ model }) => model === name));
}
