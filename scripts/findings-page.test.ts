import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-root.js";
import { bundledFindingsPage, findingsPage } from "./findings-page.js";

it("has a current docs/findings.md, which `npm run findings` writes", async () => {
  expect(readFileSync(packagePath("docs", "findings.md"), "utf8")).toBe(await bundledFindingsPage());
});

it("leads with the worst problem that is still there, and gives its releases and a command", () => {
  const entry = (id, harm, releases) => {
    return { id, title: id, harm, reason: "Why.", releases, shows: [{ rule: "deepseek.max" }] };
  };
  const run = (version, whole) => ({ version, whole, plugins: ["@acme/p@1"], verdicts: new Map() });
  const page = findingsPage({
    entries: [
      entry("fixed", "wrong-level", [{ since: "2026.6.1", before: "2026.7.1" }]),
      entry("mild", "wording", [{ since: "2026.6.1" }]),
      entry("back", "wrong-level", [{ since: "2026.6.1", before: "2026.8.1" }, { since: "2026.10.1" }]),
    ],
    runs: [run("2026.6.1", true), run("2026.7.1", false), run("2026.8.1", true), run("2026.10.1", true)],
  });

  expect(page.match(/(?<=\*\*)\w+/g)).toEqual(["back", "mild", "fixed"]);
  expect(page).toContain("(`back`; 2026.6.1 to 2026.7.1, 2026.10.1)");
  expect(page).toContain(
    "thinkcheck run --target openclaw@2026.6.1 --plugin @acme/p@1 --filter deepseek.max",
  );
  expect(page).toContain("| 2026.7.1 | 2 | part | 0 |");
});
