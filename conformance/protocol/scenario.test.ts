import { expect, it } from "vitest";
import { otherModelsOf } from "./scenario.js";

it.each([
  ["/compact", ["p/small"]],
  [" /Compact", ["p/small"]],
  ["/compactor", []],
])("knows whether %j runs on the compaction model", (send, models) => {
  const config = { agents: { defaults: { compaction: { model: "p/small" } } } };
  expect(otherModelsOf({ model: "p/m", config, steps: [{ send }] })).toEqual(models);
});
