import { expect, it } from "vitest";
import { specFor } from "../../src/spec/revisions.js";
import { referenceTarget } from "./reference/index.js";
import { skipReason } from "./skip-reason.js";

const spec = specFor();
const capabilities = {
  features: ["directives", "requests", "stored"],
  models: ["openai/*"],
  levels: ["low", "high", "max"],
};

it.each([
  ["/think high hello", {}, undefined],
  ["hello", { stored: { thinkingLevel: "low" } }, undefined],
  ["hello", {}, "models' own levels and defaults"],
  ["/think max hello", {}, "models' own levels and defaults"],
  ["/think medium hello", {}, "the level medium"],
  ["/verbose on", {}, "verbose levels"],
  ["/status", {}, "the status command"],
  ["hello", { stored: { fastMode: false } }, "fast mode"],
  ["/think high hello", { model: "zai/glm-5.2" }, "the model zai/glm-5.2"],
])("a partial target, given %s with %j, lacks %s", (send, setup, lacking) => {
  const scenario = { model: "openai/gpt-5.5", ...setup, steps: [{ send }] };
  expect(skipReason({ ...referenceTarget(spec), capabilities }, scenario, spec, ["requests"])).toBe(
    lacking && `the target does not support ${lacking}`,
  );
});
