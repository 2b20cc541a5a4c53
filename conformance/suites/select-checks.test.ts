import { expect, it } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { DEEPSEEK, runOn, scratch, smallFixtures, sound } from "../run/test-support.js";
import { selectChecks } from "./select-checks.js";

const path = scratch();
const fixtures = smallFixtures();

it.each([
  ["deepseek.hihg", "deepseek.high"],
  ["remap.tpyo", "remap.*"],
  ["tabel/*", "table/*"],
])("refuses the filter %s beside one that matches", async (mistyped, meant) => {
  await expect(selectChecks(specFor(), { filter: ["deepseek.max", mistyped] })).rejects.toThrow(
    `matches "${mistyped}". Did you mean ${meant}?`,
  );
});

it.each([
  ["x[1]", ["x[1]"]],
  ["x*", ["x*"]],
  ["!x1", ["!x1"]],
  ["X1", ["X1"]],
  ["x[12]", ["x1", "X1"]],
])("reads the filter %s as an id if there is one, else as a glob", async (filter, chosen) => {
  const steps = [{ send: "hi", expect: { "session.set": { prompt: "hi" } } }];
  path("a.json", {
    version: 1,
    cases: ["x[1]", "x1", "X1", "x*", "!x1"].map((id) => ({ id, model: DEEPSEEK, steps })),
  });
  const checks = await selectChecks(specFor(), { fixtures: path("."), filter: [filter] });
  expect(checks.map(({ id }) => id)).toEqual(chosen);
});

const declaring = (...models) => ({ ...sound, capabilities: { ...sound.capabilities, models } });

it.each([
  ["openai/gpt5.5", "Did you mean openai/gpt-5.5?"],
  ["opnai/*", "Did you mean openai/*?"],
])("refuses a target that declares the model %s", async (glob, hint) => {
  await expect(runOn(declaring("deepseek/*", glob), { fixtures })).rejects.toThrow(hint);
});

it("accepts a declared model that this run happens not to play", async () => {
  expect((await runOn(declaring("deepseek/*", "kimi/k3"), { fixtures })).summary.passed).toBe(3);
});
