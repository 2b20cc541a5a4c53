import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { growthRows, libraryRows, referenceRows, startUpRows } from "./local.js";
import type { Row } from "./measure.js";
import { againstRows, questionMilliseconds, wholeRunRows } from "./openclaw.js";

const { values } = parseArgs({ options: { "without-openclaw": { type: "boolean" } } });

function print(rows: Row[]): void {
  for (const { work, measured, goal, met } of rows)
    console.log(`| ${work} | ${measured} | ${goal} | ${met ? "yes" : "no"} |`);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
console.log("| Work | Measured | Goal | Met |\n| --- | --- | --- | --- |");
const question = values["without-openclaw"] ? undefined : await questionMilliseconds();
print(startUpRows(question));
print(await libraryRows());
print(referenceRows());
print(growthRows());
if (question) {
  print(againstRows(question));
  print(await wholeRunRows(question));
}
