import type { Check } from "../../conformance/runner/check.js";
import { selectChecks } from "../../conformance/suites/select-checks.js";
import type { Target } from "../../conformance/targets/target.js";
import { REVISION_IDS, specFor } from "../../src/spec/revisions.js";
import { changeEachCell } from "./changed-cells.js";
import { MUTANTS } from "./faults/index.js";
import { loadReference } from "./load-mutant.js";

const spec = specFor();
const all = await selectChecks(spec);
const SUITES: Record<string, Check[]> = {
  fixtures: all.filter(({ suite, id }) => suite === "golden" && !id.startsWith("table/")),
  table: all.filter(({ id }) => id.startsWith("table/")),
  laws: all.filter(({ suite, id }) => suite === "properties" && id.startsWith("laws/")),
  model: all.filter(({ suite, id }) => suite === "properties" && id.startsWith("model/")),
};

/** The first check that fails. A note on a practice rule is no catch, and neither is a crash. */
async function firstCatch(target: Target, checks: Check[]): Promise<string | undefined> {
  for (const [index, check] of checks.entries()) {
    const { status, reason } = await check.run({ target, spec, deviations: [], strict: false });
    if (status === "errored") throw new Error(`${check.id} errored: ${reason}`);
    if (status !== "failed") continue;
    // Neighbouring mutants are alike, so this check is the likeliest to catch the next.
    checks.unshift(...checks.splice(index, 1));
    return check.id;
  }
  return undefined;
}

const falseAlarm = await firstCatch(await loadReference(spec), all);
if (falseAlarm) throw new Error(`${falseAlarm} fails without any fault, so a catch would prove nothing.`);

const chosen = MUTANTS.filter(({ fault }) => fault.includes(process.argv[2] ?? ""));
const caught: Record<string, number> = { fixtures: 0, table: 0, laws: 0, model: 0, any: 0 };
console.log(Object.keys(SUITES).join(" "));
for (const mutant of chosen) {
  const target = await loadReference(spec, mutant);
  const catchers: string[] = [];
  for (const [name, checks] of Object.entries(SUITES))
    if (await firstCatch(target, checks)) catchers.push(name);
  for (const name of catchers.length > 0 ? [...catchers, "any"] : []) caught[name]!++;
  const marks = Object.keys(SUITES).map((name) => (catchers.includes(name) ? "x" : "-").padEnd(name.length));
  console.log(`${marks.join(" ")} ${mutant.fault}${catchers.length > 0 ? "" : "  SURVIVED"}`);
}

console.log(`\nCaught, of ${chosen.length} mutants:`);
for (const [name, count] of Object.entries(caught)) console.log(`  ${name.padEnd(8)} ${count}`);
if (
  chosen.length === 0 ||
  caught.any! < chosen.length ||
  (caught.laws! * 2 < chosen.length && chosen.length === MUTANTS.length)
) {
  console.error("Every mutant must be caught, and at least half of them by the laws.");
  process.exitCode = 1;
}

for (const revision of chosen.length === MUTANTS.length ? REVISION_IDS : []) {
  const { tried, harmless, survivors } = await changeEachCell(specFor({ revision }));

  console.log(
    `\nRevision ${revision}: ${tried} changes to the table's cells, of which ${harmless} are harmless.`,
  );
  for (const change of survivors) console.log(`${change}  SURVIVED`);
  if (survivors.length > 0) process.exitCode = 1;
}
