import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../../src/package-root.js";
import { specFor } from "../../src/spec/revisions.js";
import { changeEachCell } from "./changed-cells.js";
import { MUTANTS } from "./faults/index.js";
import { applyMutant, KINDS } from "./mutant.js";

it("every mutant still changes its file", () => {
  for (const mutant of MUTANTS) {
    const source = readFileSync(packagePath(mutant.file), "utf8");
    expect(applyMutant(mutant, source)).not.toBe(source);
  }
});

it("a patch whose anchor is gone or ambiguous is refused", () => {
  const [mutant] = MUTANTS;
  expect(() => applyMutant(mutant, "")).toThrow("no longer applies");
  expect(() => applyMutant(mutant, mutant.find.repeat(2))).toThrow("2 times");
});

it("there are at least 60 mutants, of every reported kind", () => {
  expect(new Set(MUTANTS.map(({ fault }) => fault)).size).toBeGreaterThanOrEqual(60);
  expect(new Set(MUTANTS.map(({ kind }) => kind))).toEqual(new Set(KINDS));
});

it("a cell of the table fails on every change that alters what the vendor would do", async () => {
  const { tried, survivors } = await changeEachCell(specFor());
  expect(tried).toBeGreaterThan(2000);
  expect(survivors).toEqual([]);
}, 120_000);
