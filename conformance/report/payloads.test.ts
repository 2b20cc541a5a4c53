import { expect, it } from "vitest";
import { payloadsOf } from "./payloads.js";

const sending = (effort, mismatches = []) => ({
  target: "t",
  mismatches,
  notes: [],
  sent: [{ step: 1, model: "p/m", level: "max", fields: { effort, service_tier: "priority" } }],
});

it.each([
  ["the commonest request", [sending("low"), sending("max"), sending("max")], ["max"]],
  [
    "a request that broke a rule",
    [
      sending("max"),
      sending("max"),
      sending("low", [{ step: 1, turn: { form: "plain" }, field: "body.reasoning_effort" }]),
    ],
    ["low"],
  ],
  [
    "no request from after a level was stored wrongly",
    [sending("low", [{ step: 0, field: "session.thinkingLevel" }])],
    [],
  ],
])("shows %s", (_, cases, efforts) => {
  expect(payloadsOf(cases).map(({ fields }) => fields)).toEqual(efforts.map((effort) => ({ effort })));
});
