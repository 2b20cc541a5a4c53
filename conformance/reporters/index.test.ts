import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runOn, scratch, smallFixtures, sound } from "../run/test-support.js";
import { planOutputs, writeReports } from "./index.js";

const path = scratch();
const fixtures = smallFixtures();

it.each([
  [[], ["terminal"]],
  [["json"], ["json"]],
  [["github"], ["terminal", "github"]],
  [[`html=${path("a=b.html")}`], ["terminal", "html"]],
])("plans %j", (reporters, names) => {
  expect(planOutputs(reporters).map(({ name }) => name)).toEqual(names);
});

it.each([
  [["jsno"], "Did you mean json?"],
  [["json="], "names no file"],
  [["json", "junit"], "cannot share stdout"],
  [[`json=${path("x")}`, `html=${path("x")}`], "would replace"],
  [[`json=${path("baseline")}`], "would replace"],
  [[`json=${path(".")}`], "it is a folder"],
  [[`json=${path("file", "")}/below.json`], "Cannot write"],
])("refuses %j before any work", (reporters, message) => {
  expect(() => planOutputs(reporters, [path("baseline")])).toThrow(message);
});

it("makes no folder until it writes, and writes the rest when one file fails", async () => {
  const outputs = planOutputs([`html=${path("blocked/a.html")}`, `json=${path("new/a.json")}`]).slice(1);
  expect(existsSync(path("new"))).toBe(false);
  path("blocked", "a file now");
  const report = await runOn(sound, { fixtures });
  expect(() => writeReports(report, outputs)).toThrow("Cannot write");
  expect(readdirSync(path("new"))).toEqual(["a.json"]);
  expect(JSON.parse(readFileSync(path("new/a.json"), "utf8"))).toEqual(report);
});
