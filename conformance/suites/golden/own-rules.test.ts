import { expect, it } from "vitest";
import { specFor } from "../../../src/spec/revisions.js";
import { terminalReport } from "../../reporters/terminal/index.js";
import { PLAIN } from "../../reporters/terminal/layout.js";
import { DEEPSEEK, runOn, scratch, sending, sound } from "../../run/test-support.js";
import { loadFixtures } from "./load-fixtures.js";
import { saveFixture } from "./save-fixture.js";

const [path, other, saved] = [scratch(), scratch(), scratch()];
const STATEMENT = "Our gateway bills max as max.";

function fixturesWith(rules, cited = "own.billing") {
  const steps = [{ send: "hello", expect: { [cited]: { "body.reasoning_effort": "max" } } }];
  const cases = [{ id: "max", model: DEEPSEEK, stored: { thinkingLevel: "max" }, steps }];
  path("cases.json", { version: 1, defaults: { rules }, cases });
  return path(".");
}

it("holds a target to a rule of the user's own, through a report, a saved case and a baseline", async () => {
  const fixtures = fixturesWith({ "own.billing": STATEMENT });
  const clamping = sending("max", "high");
  expect((await runOn(sound, { fixtures })).summary.passed).toBe(1);

  const report = await runOn(clamping, { fixtures });
  expect(report.summary.failed).toBe(1);
  expect(terminalReport(report, PLAIN)).toContain(`own.billing: ${STATEMENT}`);

  saveFixture(saved("."), report.cases[0], specFor());
  expect((await runOn(clamping, { fixtures: saved(".") })).summary.failed).toBe(1);

  const instead = { fields: { "body.reasoning_effort": "high" } };
  const deviation = { id: "known", rule: "own.billing", when: {}, instead, reason: "Not yet." };
  const baseline = other("baseline.json", { version: 1, deviations: [deviation] });
  expect((await runOn(clamping, { fixtures, baseline })).summary.known).toBe(1);
});

it.each([
  [{ "own.billing": STATEMENT }, "own.biling", "own.biling is not stated"],
  [{ "deepseek.max": STATEMENT }, "deepseek.max", "own.NAME"],
  [{}, "acme.billing", "one of your own is named own.NAME"],
])("refuses %j for %s", (rules, cited, cause) => {
  expect(() => loadFixtures(fixturesWith(rules, cited))).toThrow(cause);
});
