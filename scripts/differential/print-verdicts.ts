import { objectAt, valueAt } from "../../src/json.js";
import { splitRef } from "../../src/models/catalog.js";
import { ConfigIndex } from "../../src/models/config-index.js";
import type { Verdict } from "./compare.js";

/** The parts of the batch's config that are about the session's model. */
function settingsOf({ config, session: { model } }: Verdict): object {
  const index = new ConfigIndex(config);
  const ref = splitRef(model);
  const row = ref && index.findRow(ref);
  const { models: _rows, ...provider } = ref ? objectAt(config, index.providerPath(ref.provider)) : {};

  return { ...provider, row: row && valueAt(config, row.path), entry: index.sharedModels.entries[model] };
}

function printMismatch(verdict: Verdict): void {
  const { session, basis, mismatch } = verdict;
  const { model, stored, messages } = session;

  console.log(`${model} (${basis}) ${JSON.stringify(settingsOf(verdict))}`);
  console.log(`  stored ${stored?.thinkingLevel ?? "nothing"}, then ${messages.join(" | ")}`);
  console.log(`  ${JSON.stringify(mismatch)}`);
}

/** An answer whose basis is `unknown` claims nothing, so it cannot be wrong. */
export function isWrong({ basis, mismatch }: Verdict): boolean {
  return mismatch !== undefined && basis !== "unknown";
}

export function printVerdicts(release: string, verdicts: Verdict[]): void {
  verdicts.filter(isWrong).forEach(printMismatch);

  for (const [basis, group] of Map.groupBy(verdicts, (verdict) => verdict.basis)) {
    const right = group.filter(({ mismatch }) => !mismatch);
    console.log(`${release}, ${basis}: ${right.length} of ${group.length} sessions agree`);
  }
}
