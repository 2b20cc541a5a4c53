import { InputError } from "../../src/errors.js";
import { matchesGlob } from "../../src/glob.js";
import type { JsonObject } from "../../src/json.js";
import type { Finding, Payload, StaleEntry } from "../report/report.js";
import { loadBaseline, type Baseline } from "./baseline-file.js";
import { editBaseline } from "./edit-baseline.js";
import { namerFor, waiverFor } from "./new-entries.js";
import { changedPayloads, recordPayloads } from "./recorded-payloads.js";
import { covers, waives } from "./waiver.js";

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
  const sentBy = (finding: Finding): JsonObject | undefined =>
    payloads.find(
      ({ target, model, level }) =>
        model === finding.model && level === finding.level && target === (finding.target ?? target),
    )?.fields;
  const findings = [...found, ...(update ? [] : changedPayloads(baseline.expected, payloads, complete))];
  const waivers = [...baseline.waivers];
  const stale = waivers
    .filter((waiver) => complete || (waiver.when.model && isOnlyAbout(waiver.when.model, payloads)))
    .filter((waiver) => complete || payloads.some((payload) => covers(waiver, payload)))
    .filter((waiver) => !findings.some((finding) => waives(waiver, finding, sentBy(finding))));

  const removed: string[] = [];
  if (update) {
    if (complete) assertSamePlugin(file, baseline, payloads);
    const outdated = changedPayloads(baseline.expected, payloads, complete);
    removed.push(
      ...stale.map(({ id }) => `the waiver ${id}`),
      ...new Set(outdated.map(({ model, level }) => `the old payload of ${model} at ${level}`)),
    );

    const name = namerFor(baseline);
    for (const finding of findings.filter(({ severity }) => severity === "error")) {
      const sent = sentBy(finding);
      if (!waivers.some((waiver) => waives(waiver, finding, sent)))
        waivers.push(waiverFor(finding, sent, name));
    }
    editBaseline(file, {
      header: {},
      deviations: {
        remove: ({ id }) => stale.some((waiver) => waiver.id === id),
        add: waivers.slice(baseline.waivers.length),
      },
      expected: recordPayloads(baseline.expected, payloads, complete),
    });
  }
  return {
    findings: findings.map((finding) => {
      const waiver = waivers.find((entry) => waives(entry, finding, sentBy(finding)));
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

/** Another plugin needs none of the file's waivers and sends none of its payloads, so an update would delete them all. */
function assertSamePlugin(file: string, { expected, waivers }: Baseline, payloads: readonly Payload[]): void {
  const providerOf = (model: string): string => model.split("/")[0] ?? "";
  const models = [...expected.map(({ model }) => model), ...waivers.flatMap(({ when }) => when.model ?? [])];
  const recorded = [...new Set(models.map(providerOf))];
  if (recorded.length === 0) return;
  if (payloads.some(({ model }) => matchesGlob(providerOf(model), recorded))) return;
  throw new InputError(
    `${file} is about the provider ${recorded.join(", ")}, and an update from this plugin would delete its entries. Name another file.`,
  );
}
