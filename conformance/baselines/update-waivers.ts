import { InputError } from "../../src/errors.js";
import { matchesGlob } from "../../src/glob.js";
import { sentFor } from "../report/payloads.js";
import type { Finding, Payload } from "../report/report.js";
import type { Baseline } from "./baseline-file.js";
import { editBaseline } from "./edit-baseline.js";
import { namerFor, waiverFor } from "./new-entries.js";
import { changedPayloads, recordPayloads } from "./recorded-payloads.js";
import { waives, type Waiver } from "./waiver.js";

interface Results {
  findings: readonly Finding[];
  payloads: readonly Payload[];
  /** Whether every model of the plugin was tried. */
  complete: boolean;
  stale: readonly Waiver[];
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

/** Records the payloads, waives each error and removes the stale waivers. It names what it `removed`. */
export function updateWaivers(
  file: string,
  baseline: Baseline,
  { findings, payloads, complete, stale }: Results,
): { added: Waiver[]; removed: string[] } {
  if (complete) assertSamePlugin(file, baseline, payloads);

  const name = namerFor(baseline);
  const added: Waiver[] = [];
  for (const finding of findings.filter(({ severity }) => severity === "error")) {
    const sent = sentFor(payloads, finding);
    if (![...baseline.waivers, ...added].some((waiver) => waives(waiver, finding, sent)))
      added.push(waiverFor(finding, sent, name));
  }

  editBaseline(file, {
    header: {},
    deviations: { remove: ({ id }) => stale.some((waiver) => waiver.id === id), add: added },
    expected: recordPayloads(baseline.expected, payloads, complete),
  });

  const outdated = changedPayloads(baseline.expected, payloads, complete);
  const removed = [
    ...stale.map(({ id }) => `the waiver ${id}`),
    ...new Set(outdated.map(({ model, level }) => `the old payload of ${model} at ${level}`)),
  ];
  return { added, removed };
}
