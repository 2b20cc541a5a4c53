import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../../../src/errors.js";
import type { JsonObject, Path } from "../../../src/json.js";
import { coversRevision, REVISIONS, specFor } from "../../../src/spec/revisions.js";
import { RULES, type RuleId } from "../../../src/spec/rules.js";
import { isOwnRule } from "../../comparison/own-rules.js";
import { parseData, readDataFile, type DataFile } from "../../files/data-file.js";
import { packagePath } from "../../../src/package-root.js";
import { canonicalPath } from "../../files/paths.js";
import { answersOf } from "../../protocol/scenario.js";
import { fillTemplate } from "./fill-template.js";
import { FixtureFileSchema, FixtureSchema, type Fixture } from "./fixture.js";

/** One folder or several. */
export type Folders = string | readonly string[];

function filesIn(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  } catch (error) {
    throw new InputError(`Cannot read the fixtures folder ${folder}: ${messageOf(error)}`);
  }
  const files = names.filter((name) => /\.json5?$/i.test(name) && !/(^|[\\/])\./.test(name));
  if (files.length === 0) throw new InputError(`${folder} has no fixtures. They are .json5 or .json files.`);
  return files.sort().map((name) => join(folder, name));
}

/** Each file once, although one folder may lie in another. The default is the folder that ships with thinkcheck. */
export function fixtureFiles(folders: Folders = packagePath("fixtures")): string[] {
  const files = [folders].flat().flatMap(filesIn);
  return [...new Map(files.map((file) => [canonicalPath(file), file])).values()];
}

/** Whether a case checks a rule on any release. Which rules hold changes only where a rule or a revision begins. */
function isEverChecked(rule: RuleId, { revisions, needs = [] }: Fixture): boolean {
  const rules = isOwnRule(rule) ? needs : [rule, ...needs];
  const releases = [
    ...REVISIONS.flatMap(({ release, since }) => [release, since ?? release]),
    ...rules.flatMap((id) => (RULES[id] as { since?: string }).since ?? []),
  ];
  return releases.some((release) => {
    const spec = specFor({ release });
    return (!revisions || coversRevision(revisions, spec.revision)) && rules.every((id) => spec.has(id));
  });
}

/** Not in the schema of a scenario, because a stored report may hold one with any status. */
function assertErrorStatuses(file: DataFile, { steps }: Fixture, path: Path): void {
  for (const [index, step] of steps.entries()) {
    for (const [call, { error }] of answersOf(step).entries()) {
      if (!error || (Number.isInteger(error.status) && error.status >= 200 && error.status <= 599)) continue;
      throw file.errorAt(
        [...path, "steps", index, "answers", call, "error", "status"],
        "the status of an error is a whole number from 200 to 599",
      );
    }
  }
}

function parseCase(file: DataFile, draft: unknown, path: Path): Fixture {
  const fixture = parseData(FixtureSchema, file, draft, path);
  assertErrorStatuses(file, fixture, path);

  for (const [step, { expect = {} }] of fixture.steps.entries()) {
    const unstated = Object.keys(expect).find((rule) => isOwnRule(rule) && !fixture.rules?.[rule]);
    if (unstated) {
      const advice = `add rules: { "${unstated}": "What must hold." } to the case or to \`defaults\``;
      throw file.errorAt(
        [...path, "steps", step, "expect", unstated],
        `${unstated} is not stated; ${advice}`,
      );
    }

    const unchecked = (Object.keys(expect) as RuleId[]).find((rule) => !isEverChecked(rule, fixture));
    if (!unchecked) continue;
    throw file.errorAt(
      [...path, "steps", step, "expect", unchecked],
      `no release has ${unchecked} within this case's \`revisions\` and \`needs\`, so it would never be checked`,
    );
  }
  return fixture;
}

function draftsOf(
  file: DataFile,
  template: JsonObject,
  rows: JsonObject[] | undefined,
  path: Path,
): unknown[] {
  if (!rows) return [template];
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return rows.map((values, index) =>
    fillTemplate(template, {
      values,
      names,
      refuse(message) {
        throw file.errorAt([...path, "each", index], message);
      },
    }),
  );
}

/** Every case in some folders of fixture files, by default the ones that ship with thinkcheck. */
export function loadFixtures(folders?: Folders): Fixture[] {
  const fixtures = new Map<string, Fixture>();
  for (const name of fixtureFiles(folders)) {
    const file = readDataFile(name, { trusted: folders === undefined });
    const { defaults, cases } = parseData(FixtureFileSchema, file);
    for (const [index, { each, ...own }] of cases.entries()) {
      const path = ["cases", index];
      for (const draft of draftsOf(file, { ...defaults, ...own }, each, path)) {
        const fixture = parseCase(file, draft, path);
        if (fixtures.has(fixture.id))
          throw file.errorAt(path, `the id "${fixture.id}" is used twice; rename one`);
        fixtures.set(fixture.id, fixture);
      }
    }
  }
  return [...fixtures.values()];
}
