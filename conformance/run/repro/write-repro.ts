import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../../src/errors.js";
import { assertWritableFolder, writeOutput } from "../../files/output-file.js";
import { fixtureText } from "../../suites/golden/save-fixture.js";
import { bugReport } from "./bug-report.js";
import type { Repro } from "./repro.js";

/** `--fixtures` reads every JSON file under a folder, so a repro needs one to itself. */
export function assertFreeFolder(folder: string): void {
  if (folder === "") throw new InputError("--repro needs the name of a folder.");
  assertWritableFolder(folder);

  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new InputError(`${folder} has files in it, and --repro replaces none. Name a new or empty folder.`);
  }
}

/** Writes the report and its fixture, and gives the report's path. */
export function writeRepro(folder: string, repro: Repro): string {
  const { scenario, expectations, spec } = repro;
  const fixture = fixtureText("repro", scenario, expectations, spec);
  const report = join(folder, "report.md");

  writeOutput(join(folder, "fixture.json5"), fixture);
  writeOutput(report, bugReport(repro, basename(resolve(folder)), fixture));
  return report;
}
