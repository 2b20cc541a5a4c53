// Measures the named parts, or all of them. With --compare DIR it sets `run` beside that of another built checkout.
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { exampleRows, largeCatalogRows, profileOnlyRows } from "./certify.js";
import { growthRows, libraryRows, referenceRows, startUpRows } from "./local.js";
import type { Row } from "./measure.js";
import { againstRows, comparisonRows, sweepRows, wholeRunRows } from "./openclaw.js";

type Part = () => Row[] | Promise<Row[]>;

const PARTS: Record<string, Part[]> = {
  local: [startUpRows, libraryRows, referenceRows, growthRows],
  against: [againstRows],
  certify: [exampleRows, profileOnlyRows],
  catalog: [largeCatalogRows],
  sweep: [sweepRows],
  run: [wholeRunRows],
};

function chosenParts(): Part[] {
  const { values, positionals } = parseArgs({
    options: { compare: { type: "string" } },
    allowPositionals: true,
  });
  const { compare } = values;
  const names = positionals.length > 0 || compare ? positionals : Object.keys(PARTS);
  const parts = names.flatMap((name) => {
    const part = PARTS[name];
    if (!part) throw new Error(`There is no part "${name}". Use ${Object.keys(PARTS).join(", ")}.`);
    return part;
  });
  return compare ? [...parts, () => comparisonRows(resolve(compare))] : parts;
}

const parts = chosenParts();
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
console.log("| Work | Measured |\n| --- | --- |");
for (const part of parts) {
  for (const { work, measured } of await part()) console.log(`| ${work} | ${measured} |`);
}
