import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { specFor } from "../../../src/spec/revisions.js";
import { runOn, scratch, sending, smallFixtures } from "../../run/test-support.js";
import { loadFixtures } from "./load-fixtures.js";
import { saveFixture } from "./save-fixture.js";

const path = scratch();
const [failure] = (await runOn(sending("max", "high"), { fixtures: smallFixtures() })).cases;
const save = (folder, id) => saveFixture(path(folder), { ...failure, id }, specFor());

it("gives each id a file, and the same one the next time", () => {
  const long = "思考".repeat(18);
  const ids = ["a/b", "a--b", "A/B", long, `${long}!`, ".hidden", "../up", "x*", "\ud800", "\ud801"];
  const files = ids.map((id) => save("ids", id));
  expect(ids.toReversed().map((id) => save("ids", id))).toEqual(files.toReversed());
  expect(readdirSync(path("ids"))).toContain("a--b.json5");
  expect(loadFixtures(path("ids"))).toHaveLength(ids.length);
});

it("leaves a file that someone has edited", () => {
  const file = save("edited", "a");
  appendFileSync(file, "// mine\n");
  expect(save("edited", "a")).toBeUndefined();
  expect(readFileSync(file, "utf8")).toContain("// mine");
});
