import { expect, it } from "vitest";
import { specFor } from "../../../src/spec/revisions.js";
import { explainAgainst } from "../../against/play-against.js";
import { referenceTarget } from "../../targets/reference/index.js";
import { reproOf } from "./repro.js";

it("takes a key out of what a target was seen to do, as it does out of the messages", async () => {
  const key = `sk-${"made-up-".repeat(3)}`;
  const options = { model: "openai/gpt-5.5" };
  const explanation = await explainAgainst(referenceTarget(specFor()), [`/t high try ${key}`], options);
  const repro = reproOf(explanation, options);

  expect(repro.observations[0].prompt).toBe("try redacted");
  expect(repro.violations).toEqual([]);
  expect(JSON.stringify(repro)).not.toContain(key);
});
