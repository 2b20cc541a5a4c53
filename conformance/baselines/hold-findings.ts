import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "../../src/json.js";
import { describeFields } from "../reporters/describe.js";
import type { Finding, Payload, StaleEntry } from "../runner/report.js";
import { loadBaseline } from "./baseline-file.js";
import { editBaseline } from "./edit-baseline.js";
import { namerFor, waiverFor } from "./new-entries.js";
import { covers, waives, type ExpectedPayload } from "./waiver.js";

/** The check of the finding that a payload differs from the recorded one. */
export const PAYLOAD_CHANGED = "payload-changed";

interface Certification {
  findings: readonly Finding[];
  payloads: readonly Payload[];
  /** Whether every model of the plugin was tried. Only then is a waiver stale that names no model that was. */
  complete: boolean;
  /** Records the payloads, waives each error and removes stale waivers. */
  update?: boolean;
}

const cellOf = ({ model, level }: { model?: string; level?: string }): string =>
  JSON.stringify([model, level]);

function changedPayloads(payloads: readonly Payload[], expected: readonly ExpectedPayload[]): Finding[] {
  const recorded = new Map(expected.map((payload) => [cellOf(payload), payload.fields]));
  return payloads.flatMap(({ target, model, level, fields }): Finding[] => {
    const wanted = recorded.get(cellOf({ model, level }));
    if (!wanted || isDeepStrictEqual(wanted, fields)) return [];
    return [
      {
        check: PAYLOAD_CHANGED,
        severity: "error",
        message: `${model} at ${level} no longer sends what the baseline records.`,
        target,
        model,
        level,
        evidence: `recorded ${describeFields(wanted)}; sent ${describeFields(fields)}`,
        fix: "If the change is intended, record it with --update-baseline.",
      },
    ];
  });
}

/** The payloads on which every target agrees. A baseline has one payload for a model and level. */
function agreedPayloads(payloads: readonly Payload[]): Map<string, ExpectedPayload> {
  const agreed = new Map(
    payloads.map(({ model, level, fields }) => [cellOf({ model, level }), { model, level, fields }]),
  );
  for (const payload of payloads) {
    if (!isDeepStrictEqual(agreed.get(cellOf(payload))?.fields, payload.fields))
      agreed.delete(cellOf(payload));
  }
  return agreed;
}

/**
 * Holds what `certify` found to a baseline. It adds an error for each payload that differs from the recorded one,
 * marks findings as waived, and lists the waivers that nothing needs. Call it once, with every target's results.
 */
export function holdFindings(
  file: string,
  { findings: found, payloads, complete, update = false }: Certification,
): { findings: Finding[]; stale: StaleEntry[] } {
  const baseline = loadBaseline(file, { update });
  const sentBy = (finding: Finding): JsonObject | undefined =>
    payloads.find(
      ({ target, model, level }) =>
        model === finding.model && level === finding.level && target === (finding.target ?? target),
    )?.fields;
  const findings = [...found, ...(update ? [] : changedPayloads(payloads, baseline.expected))];
  const waivers = [...baseline.waivers];
  const stale = waivers
    .filter((waiver) => complete || (waiver.when.model && isOnlyAbout(waiver.when.model, payloads)))
    .filter((waiver) => complete || payloads.some((payload) => covers(waiver, payload)))
    .filter((waiver) => !findings.some((finding) => waives(waiver, finding, sentBy(finding))));

  if (update) {
    const name = namerFor(baseline);
    for (const finding of findings.filter(({ severity }) => severity === "error")) {
      const sent = sentBy(finding);
      if (!waivers.some((waiver) => waives(waiver, finding, sent)))
        waivers.push(waiverFor(finding, sent, name));
    }
    const agreed = agreedPayloads(payloads);
    const tried = new Set(payloads.map(({ model }) => model));
    const kept = baseline.expected.filter((old) =>
      tried.has(old.model) ? isDeepStrictEqual(agreed.get(cellOf(old)), old) : true,
    );
    const keptCells = new Set(kept.map(cellOf));
    editBaseline(file, {
      header: {},
      deviations: {
        remove: ({ id }) => stale.some((waiver) => waiver.id === id),
        add: waivers.slice(baseline.waivers.length),
      },
      expected: {
        remove: (old) => !keptCells.has(cellOf(old)),
        add: [...agreed.values()].filter((payload) => !keptCells.has(cellOf(payload))),
      },
    });
  }
  return {
    findings: findings.map((finding) => {
      const waiver = waivers.find((entry) => waives(entry, finding, sentBy(finding)));
      return waiver ? { ...finding, waived: waiver.reason } : finding;
    }),
    stale: update ? [] : stale.map(({ id, reason }) => ({ id, reason, file })),
  };
}

/** A glob may stand for a model that was not tried, where the waiver could still be needed. */
function isOnlyAbout(models: readonly string[], payloads: readonly Payload[]): boolean {
  return models.every((name) => payloads.some(({ model }) => model === name));
}
