import { dirname } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../run/test-support.js";
import { whyNot } from "./support.js";

const path = scratch();
const root = dirname(path("provider-policy-api.js", "export function resolveThinkingProfile() {}"));
const plugins = [
  { id: "google", providers: ["google"], root, bundled: true },
  { id: "zai", providers: ["zai"], root: path("none"), bundled: true },
  { id: "acme", providers: ["acme"], root },
];

it.each([
  ["2026.5.7", "google", true],
  ["2026.6.10", "google", false],
  ["2026.6.10", "zai", true],
  ["2026.7.1-beta.2", "acme", true],
  ["2026.9.6", "zai", false],
])("on %s the picker of %s depends on earlier turns: %s", (version, provider, depends) => {
  const reasonFor = (step) => whyNot({ model: `${provider}/m`, steps: [step] }, version, plugins);
  expect(reasonFor({ pick: {} })).toEqual(depends ? expect.stringContaining("earlier turn") : undefined);
  expect(reasonFor({ send: "hello" })).toBeUndefined();
});
