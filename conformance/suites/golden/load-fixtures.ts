import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../../../src/errors.js";
import { isObject, type JsonObject } from "../../../src/json.js";
import { parseData, readDataFile } from "../../files/data-file.js";
import { packagePath } from "../../files/package-root.js";
import { FixtureFileSchema, FixtureSchema, type Fixture } from "./fixture.js";

/** Replaces `{name}` with the row's value. A string that is only `{name}` takes the value's own type. */
function fill(template: unknown, row: JsonObject): unknown {
  if (Array.isArray(template)) return template.map((item) => fill(item, row));
  if (isObject(template)) {
    return Object.fromEntries(
      Object.entries(template).map(([key, value]) => [fill(key, row), fill(value, row)]),
    );
  }
  if (typeof template !== "string") return template;
  const whole = /^\{(\w+)\}$/.exec(template)?.[1];
  if (whole && Object.hasOwn(row, whole)) return row[whole];
  return template.replace(/\{(\w+)\}/g, (text, name: string) =>
    Object.hasOwn(row, name) ? String(row[name]) : text,
  );
}

function fixtureFiles(folder: string): string[] {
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

/** Every case in a folder of fixture files, by default the ones that ship with thinkcheck. */
export function loadFixtures(folder: string = packagePath("fixtures")): Fixture[] {
  const fixtures = new Map<string, Fixture>();
  for (const path of fixtureFiles(folder)) {
    const file = readDataFile(path);
    const { defaults, cases } = parseData(FixtureFileSchema, file);
    for (const [index, { each, ...own }] of cases.entries()) {
      const template = { ...defaults, ...own };
      for (const draft of each?.map((row) => fill(template, row)) ?? [template]) {
        const fixture = parseData(FixtureSchema, file, draft, ["cases", index]);
        if (fixtures.has(fixture.id))
          throw file.errorAt(["cases", index], `the id "${fixture.id}" is used twice; rename one`);
        fixtures.set(fixture.id, fixture);
      }
    }
  }
  return [...fixtures.values()];
}
