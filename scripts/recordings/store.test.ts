import { expect, it } from "vitest";
import { SWITCH } from "../../src/releases/recordings/test-support.js";
import { differencesBetween } from "./differences.js";
import { fileText, withAddition, type Addition } from "./store.js";

const CHANGED = { ...SWITCH, levels: { ...SWITCH.levels, off: { fields: {} } } };

const addition = (release: string, models: Record<string, typeof SWITCH>): Addition => ({
  release,
  facts: {},
  models: Object.entries(models).map(([id, recording]) => ({ id, auth: "api-key", recording })),
});
const fileOf = (...additions: Addition[]) => additions.reduce(withAddition, { facts: [], recordings: [] });

it("stores a recording once, with only the models and releases that it was measured on", () => {
  const additions = [
    addition("2026.9.6", { a: SWITCH, b: CHANGED }),
    addition("2026.5.7", { a: SWITCH, c: SWITCH }),
  ];

  expect(JSON.parse(fileText(fileOf(...additions)))).toEqual({
    facts: [{ releases: ["2026.5.7", "2026.9.6"], facts: {} }],
    recordings: [
      { models: { a: ["2026.5.7", "2026.9.6"], c: ["2026.5.7"] }, auth: "api-key", recording: SWITCH },
      { models: { b: ["2026.9.6"] }, auth: "api-key", recording: CHANGED },
    ],
  });
  expect(fileText(fileOf(...additions.toReversed()))).toBe(fileText(fileOf(...additions)));
});

it("replaces what is measured again, and keeps the rest", () => {
  const again = fileOf(addition("2026.9.6", { a: SWITCH, b: SWITCH }), addition("2026.9.6", { b: CHANGED }));

  expect(again).toEqual(fileOf(addition("2026.9.6", { a: SWITCH, b: CHANGED })));
});

it("names each value in which a fresh recording differs", () => {
  expect(differencesBetween(SWITCH, structuredClone(SWITCH))).toEqual([]);
  expect(differencesBetween(SWITCH, { ...CHANGED, defaultLevel: "low" })).toEqual([
    'defaultLevel: shipped "off", now "low"',
    "levels.off.fields.enable_thinking: shipped false, now nothing",
  ]);
});
