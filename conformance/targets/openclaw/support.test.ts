import { mkdirSync } from "node:fs";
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
  ["2026.5.7", "zai", true],
  ["2026.5.7", "test-plugin", true],
  ["2026.6.10", "test-plugin", false],
  ["2026.6.10", "google", false],
  ["2026.6.10", "zai", true],
  ["2026.7.1-beta.2", "acme", true],
  ["2026.9.6", "zai", false],
])("on %s the picker of %s depends on earlier turns: %s", (version, provider, depends) => {
  const reasonFor = (step) => whyNot({ model: `${provider}/m`, steps: [step] }, { version, root }, plugins);
  expect(reasonFor({ pick: {} })).toEqual(depends ? expect.stringContaining("earlier turn") : undefined);
  expect(reasonFor({ send: "hello" })).toBeUndefined();
});

it("names the official package of a provider that the release lacks", () => {
  const entries = [{ name: "@openclaw/far-provider", openclaw: { providers: [{ id: "far" }] } }];
  mkdirSync(path("release/scripts/lib"), { recursive: true });
  path("release/scripts/lib/official-external-provider-catalog.json", { entries });
  const reason = whyNot({ model: "far/m", steps: [] }, { version: "2026.9.6", root: path("release") }, []);
  expect(reason).toMatch(/--plugin @openclaw\/far-provider$/);
});

it.each([
  ["2026.5.27", undefined, false],
  ["2026.5.28", undefined, true],
  ["2026.5.28", { models: { providers: { google: { baseUrl: "https://llm.example.com" } } } }, false],
  ["2026.6.1", undefined, false],
])("on %s with the config %j, Gemini 2.5 is skipped: %s", (version, config, isSkipped) => {
  const reason = whyNot({ model: "google/gemini-2.5-pro", config, steps: [] }, { version, root }, plugins);
  expect(reason).toEqual(isSkipped ? expect.stringContaining("does not have the model") : undefined);
});
