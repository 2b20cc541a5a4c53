import { expect, it } from "vitest";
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
  expect(configFor(selectModels(ENTRIES, ["ollama/qwen3"])[0]!)).toMatchObject({
    models: { providers: { ollama: { api: "ollama", models: [{ id: "qwen3", reasoning: true }] } } },
  });
});

it("says what to do when nothing is selected", () => {
  expect(() => refs("tiny*")).toThrow("The plugin lists acme/org/large, acme/small.");
  expect(() => selectModels(new Map([["acme", {}]]), [])).toThrow("-m acme/MODEL");
});
