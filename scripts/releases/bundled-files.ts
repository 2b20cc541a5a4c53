import { writeFileSync } from "node:fs";
import { BASELINE_VERSION } from "../../conformance/baselines/baseline-schema.js";
import { bundledBaseline } from "../../conformance/baselines/baseline-file.js";
import { coverageText, groupedIds } from "../../conformance/baselines/coverage.js";
import type { ShippedRun } from "../../conformance/baselines/shipped-runs.js";
import { json5Text } from "../../conformance/files/json5-text.js";
import { packagePath } from "../../src/package-root.js";
import type { DeviationIndex } from "../../src/releases/release-deviations.js";
import { deviationOf, waysIn, type Entry, type Store } from "./store.js";

/** An entry as a baseline has it, if the release does. */
function baselineEntry(entry: Entry, version: string): object | undefined {
  const { id, onlyIn, reason } = entry;
  const [first, ...also] = waysIn(entry, version).map(({ releases: _releases, ...way }) => way);
  return first && { id, ...first, also: also.length > 0 ? also : undefined, onlyIn, reason };
}

/** A release's baseline, in the format of a user's own, so that it can be copied to start one. */
function baselineText(entries: readonly Entry[], { version, plugins, verdicts }: ShippedRun): string {
  const checked = [...verdicts].filter(([, verdict]) => verdict !== "skipped").map(([id]) => id);
  const head = json5Text({
    version: BASELINE_VERSION,
    target: `openclaw@${version}`,
    plugins,
    deviations: entries.flatMap((entry) => baselineEntry(entry, version) ?? []),
  });

  return [
    `// Where OpenClaw ${version} contradicts its own pages, or sends what a vendor refuses.`,
    head.replace(/\n}$/, ""),
    "  checked: [",
    `${coverageText({ cases: groupedIds(checked) }).replace(/^/gm, "    ")},`,
    "  ],",
    "}\n",
  ].join("\n");
}

function deviationIndex({ entries, runs }: Store): DeviationIndex {
  const ways = entries.flatMap((entry) => entry.shows.map((way) => ({ entry, way })));

  return {
    deviations: ways.map(({ entry, way }) => deviationOf(entry, way)),
    releases: runs.map(({ version, whole }) => ({
      version,
      whole,
      deviations: ways.flatMap(({ entry, way }, at) => (waysIn(entry, version).includes(way) ? at : [])),
    })),
  };
}

/** Writes a baseline for each release, and a module of deviations for the engine, which reads no files. */
export function writeBundledBaselines(store: Store): void {
  for (const run of store.runs) writeFileSync(bundledBaseline(run.version), baselineText(store.entries, run));
  writeFileSync(packagePath("src/releases/deviations.generated.json"), JSON.stringify(deviationIndex(store)));
}
