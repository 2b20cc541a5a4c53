import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listAt, stringAt } from "../../../src/json.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { Mismatch } from "../../comparison/expectation.js";
import { readDataFile } from "../../files/data-file.js";
import { json5Text } from "../../files/json5-text.js";
import { writeOutput } from "../../files/output-file.js";
import type { Scenario } from "../../protocol/scenario.js";
import type { CaseResult } from "../../report/report.js";
import { FIXTURE_VERSION } from "./fixture.js";

/** File systems allow 255 bytes. */
const LONGEST_NAME = 200;

const fileText = (value: unknown): string => `${json5Text(value)}\n`;

/** A readable name, which another id may share, and one that is this id's alone. */
function namesFor(id: string): string[] {
  const readable = encodeURIComponent(id.replace(/\p{Cs}/gu, "_"))
    .replaceAll("%2F", "--")
    .replaceAll("*", "%2A")
    // A file that starts with a dot would not be loaded.
    .replace(/^\./, "%2E");
  const hash = createHash("sha256").update(id, "utf16le").digest("hex").slice(0, 12);
  const unique = `${readable.slice(0, LONGEST_NAME / 2)}-${hash}`;
  return readable.length > LONGEST_NAME ? [unique] : [readable, unique];
}

function idsIn(file: string): (string | undefined)[] {
  return listAt(readDataFile(file).value, ["cases"]).map((each) => stringAt(each, ["id"]));
}

/** Whether a file is one case, laid out as it is saved here. Any other holds someone's own work. */
function isAsSaved(file: string): boolean {
  return idsIn(file).length === 1 && readFileSync(file, "utf8") === fileText(readDataFile(file).value);
}

/** The file for a case. Undefined when the folder has the case already, in a file that must not be replaced. */
function fileFor(folder: string, id: string): string | undefined {
  const files = namesFor(id).map((name) => join(folder, `${name}.json5`));
  const own = files.find((file) => existsSync(file) && idsIn(file).includes(id));
  if (own) return isAsSaved(own) ? own : undefined;
  return files.find((file) => !existsSync(file));
}

type Expected = Pick<Mismatch, "step" | "rule" | "field" | "expected" | "statement">;

function expectOf(expectations: Expected[]): Record<string, object> {
  const expect: Record<string, object> = {};
  for (const { rule, field, expected } of expectations) expect[rule] = { [field]: expected, ...expect[rule] };
  return expect;
}

/** A fixture file with one case. */
export function fixtureText(id: string, scenario: Scenario, expectations: Expected[], spec: Spec): string {
  const steps = scenario.steps.map((step, index) => {
    const own = expectations.filter((expectation) => expectation.step === index);
    return own.length > 0 ? { ...step, expect: expectOf(own) } : step;
  });
  const stated = expectations.flatMap(({ rule, statement }) =>
    statement ? [[rule, statement] as const] : [],
  );
  const rules = stated.length > 0 && { rules: Object.fromEntries(stated) };
  const cases = [{ id, revisions: [spec.revision], ...rules, ...scenario, steps }];

  return fileText({ version: FIXTURE_VERSION, cases });
}

/**
 * Writes a failed case as a fixture file that `--fixtures` runs, and gives its path. It expects what the
 * target got wrong. A case that did not fail has nothing to save, and a file that someone has edited stays.
 */
export function saveFixture(folder: string, result: CaseResult, spec: Spec): string | undefined {
  const { status, scenario, seed } = result;
  if (status !== "failed" || !scenario) return undefined;
  // A property's known mismatches come from other scenarios.
  const unexplained = result.mismatches.filter(({ known }) => !known);

  const id = seed === undefined ? result.id : `${result.id}/seed-${seed}`;
  const file = fileFor(folder, id);
  if (file) writeOutput(file, fixtureText(id, scenario, unexplained, spec));
  return file;
}
