import { describe, expect, it } from "vitest";
import { coversRevision, REVISION_IDS, specFor } from "./revisions.js";

describe("specFor", () => {
  it.each([
    ["2026.4.22", "2026.5"],
    ["2026.5.7", "2026.5"],
    ["2026.5.12", "2026.7"],
    ["2026.7.35", "2026.7"],
    ["2026.8.1-beta.1", "2026.9"],
    ["2027.1.1", "2026.9"],
  ])("holds release %s to revision %s", (release, revision) => {
    expect(specFor({ release }).revision).toBe(revision);
  });

  it("leaves out rules that a release's own page does not have yet", () => {
    expect(specFor({ release: "2026.6.9" }).has("fast.auto")).toBe(false);
    expect(specFor({ release: "2026.6.10" }).has("fast.auto")).toBe(true);
  });

  it("orders a beta before its release and a correction after it", () => {
    expect(specFor({ release: "2026.7.1-beta.2" }).has("think.ultra")).toBe(false);
    expect(specFor({ release: "2026.7.1-2" }).has("think.ultra")).toBe(true);
  });

  it("uses a named revision whole, whatever the release", () => {
    expect(specFor({ revision: "2026.9", release: "2026.6.10" }).release).toBe("2026.9.6");
  });

  it("names the revisions when one is unknown", () => {
    expect(() => specFor({ revision: "2025" })).toThrow("2026.5, 2026.7, 2026.9");
  });
});

it.each([
  [["2026.7"], ["2026.7"]],
  [["2026.7+"], REVISION_IDS.slice(1)],
  [["2026.5", "2026.9+"], REVISION_IDS.filter((id) => id !== "2026.7")],
])("reads the revisions %j as %j", (ranges, covered) => {
  expect(REVISION_IDS.filter((id) => coversRevision(ranges, id))).toEqual(covered);
});
