import { expect, it } from "vitest";
import { valueAt } from "../../src/json.js";
import { specFor } from "../../src/spec/revisions.js";
import { configFor, selectModels } from "./catalog.js";

const ENTRIES = new Map([
  ["acme", { baseUrl: "https://acme.example", models: [{ id: "org/large" }, { id: "small" }, "junk"] }],
  ["ollama", {}],
]);
const refs = (...patterns: string[]) => selectModels(ENTRIES, patterns).map(({ ref }) => ref);

it("selects by glob, with or without the provider, and each model once", () => {
  expect(refs()).toEqual(["acme/org/large", "acme/small"]);
  expect(refs("*LARGE", "acme/org/*", "small")).toEqual(["acme/org/large", "acme/small"]);
});

it("takes a plain name that the catalog lacks, on its provider's usual route", () => {
  expect(refs("org/new", "ollama/qwen3")).toEqual(["acme/org/new", "ollama/qwen3"]);
  expect(configFor(selectModels(ENTRIES, ["ollama/qwen3"])[0]!, specFor())).toMatchObject({
    models: { providers: { ollama: { api: "ollama", models: [{ id: "qwen3", reasoning: true }] } } },
  });
});

it("leaves out of a config what the host's schema refuses", () => {
  const [model] = selectModels(
    new Map([["acme", { models: [{ id: "m", thinkingLevelMap: {}, status: "new" }] }]]),
    [],
  );
  const rowIn = (revision: string) =>
    valueAt(configFor(model!, specFor({ revision })), ["models", "providers", "acme", "models", 0]);
  expect(rowIn("2026.9")).toEqual({ id: "m", thinkingLevelMap: {} });
  expect(rowIn("2026.5")).toEqual({ id: "m" });
});

it("says what to do when nothing is selected", () => {
  expect(() => refs("tiny*")).toThrow("The plugin lists acme/org/large, acme/small.");
  expect(() => selectModels(new Map([["acme", {}]]), [])).toThrow("-m acme/MODEL");
});
