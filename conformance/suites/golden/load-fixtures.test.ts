import { describe, expect, it } from "vitest";
import { packagePath } from "../../../src/package-root.js";
import { DEEPSEEK, runOn, scratch, smallFixtures, sound } from "../../run/test-support.js";
import { loadFixtures } from "./load-fixtures.js";

const path = scratch();
const small = smallFixtures();

/** A folder with one case. Its own keys are on line 2, and what it expects is on line 3. */
function folderWith(expectations, keys = "") {
  const step = `{ send: "/t max hello", expect: { ${expectations} } }`;
  path("a.json5", `{ version: 1, cases: [\n{ id: "a", model: "${DEEPSEEK}", ${keys} steps: [\n${step}] }] }`);
  return path(".");
}

describe("an expectation that could not fail", () => {
  it.each([
    ['replies: { not: { contain: "x" } }', "Did you mean contains?"],
    ['"body.model": { not: { includes: "x" } }', "`includes` is not an operator"],
    ['"body.model": { not: { oneOf: [{ contains: "x", but: "y" }] } }', "`but` is not an operator"],
    ['replies: { not: "ok" }', 'list never equals "ok"'],
    ['"requests.*.body.model": { not: "x" }', 'list never equals "x"'],
    ["prompt: { not: { count: 1 } }", "`count` never holds"],
    ["prompt: { absent: false }", "never absent"],
    ["replies: { not: { count: [1] } }", "`count` takes a number"],
    ["replies: { not: { oneOf: [] } }", "not empty"],
    ['replies: { contains: "" }', "not empty"],
    ['"session.thinkinglevel": { absent: true }', "Did you mean thinkingLevel?"],
    ['"picker.default": { absent: true }', 'picker has no "default"'],
    ['"requests.body.model": { absent: true }', "a number or * comes next"],
    ['"requests.0.model": { absent: true }', 'requests.0 has no "model"'],
    ['"bodyText.model": { absent: true }', "has no parts"],
    ['"body..model": { absent: true }', "a name after each dot"],
    ['prompt: "a", prompt: "b"', '"prompt" is already a key'],
    [`prompt: ${"{ not: ".repeat(1900)}"a"${" }".repeat(1900)}`, "limit of 20 levels"],
  ])("is refused with its line: %#", (fields, message) => {
    const load = () => loadFixtures(folderWith(`"deepseek.max": { ${fields} }`));
    expect(load).toThrow("a.json5:3: ");
    expect(load).toThrow(message);
  });

  it.each([
    ['"body.thinking": { lacks: "enabled" }', "failed"],
    ['body: { lacks: "reasoning_effort" }', "failed"],
    ['"body.messages": { lacks: "hello" }', "failed"],
    ['"body.stream": { lacks: "true" }', "failed"],
    ['"body.thinking": { lacks: "disabled", not: { type: "disabled" } }', "passed"],
  ])("is checked: %s", async (fields, status) => {
    const { cases } = await runOn(sound, { fixtures: folderWith(`"deepseek.max": { ${fields} }`) });
    expect(cases[0].status).toBe(status);
  });
});

describe("an expectation that would vanish", () => {
  const CHECK = '"deepseek.max": { prompt: "hello" }';

  it.each([
    [`${CHECK},\n${CHECK}`, "", /:4: "deepseek.max" is already a key on line 3/],
    [CHECK, "each: [],", /:2: .*each: with an empty list/],
    [CHECK, "revisions: [],", /:2: .*revisions: with an empty list/],
    [
      '"fast.order.global": { prompt: "x" }',
      'revisions: ["2026.5"],',
      /:3: no release has fast.order.global/,
    ],
    [`${CHECK}, "{rule}": { prompt: "x" }`, 'each: [{ rule: "deepseek.max" }],', /:2: .*is a key twice/],
    [
      '"deepseek.max": { prompt: { lacks: "{levle}" } }',
      'each: [{ level: "x" }],',
      /:2: .*Did you mean \{level\}/,
    ],
    [
      '"deepseek.max": { prompt: { lacks: "{a}" } }',
      'each: [{ a: "x" }, {}],',
      /:2: this row gives no value/,
    ],
  ])("is refused with its line: %#", (expectations, keys, message) => {
    expect(() => loadFixtures(folderWith(expectations, keys))).toThrow(message);
  });
});

it("combines folders, and reads a file once that two of them hold", () => {
  const folders = [folderWith('"deepseek.max": { prompt: "hello" }'), small, `${small}/.`];
  expect(loadFixtures(folders).map(({ id }) => id)).toEqual(["a", "max", "xhigh", "low", "other"]);
});

it("finds no repeated key in the built-in fixtures, which a run takes on trust", () => {
  expect(loadFixtures(packagePath("fixtures"))).toEqual(loadFixtures());
});

it.each([42, 404.5, 600])("refuses %d as the status of an error, with its line", (status) => {
  const steps = `steps: [\n{ send: "hi", answers: [{ error: { status: ${status}, message: "m" } }], expect: { "think.sent": { prompt: "hi" } } }]`;
  path("a.json5", `{ version: 1, cases: [{ id: "a", model: "${DEEPSEEK}", ${steps} }] }`);
  expect(() => loadFixtures(path("."))).toThrow(/a\.json5:2: .*from 200 to 599/);
});

it.each(['prompt: "a {x}"', '"body.{x}": 1', '"{x}": 1'])("refuses an object in the text of %s", (fields) => {
  const folder = folderWith(`"deepseek.max": { ${fields} }`, "each: [{ x: { a: 1 } }],");
  expect(() => loadFixtures(folder)).toThrow(/:2: .*a list or an object for \{x\}/);
});

it("takes a file that names its schema", () => {
  path("a.json5", { $schema: "fixture.schema.json", version: 1, cases: [] });
  expect(loadFixtures(path("."))).toEqual([]);
});

it("reads no item of a list by a name", async () => {
  const fields = '"body.messages.first": { absent: true }, "body.messages.-1.role": "user"';
  const { cases } = await runOn(sound, { fixtures: folderWith(`"deepseek.max": { ${fields} }`) });
  expect(cases[0].status).toBe("passed");
});
