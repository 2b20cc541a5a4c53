import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../conformance/files/package-root.js";
import { MAX_AS_HIGH } from "../conformance/run/test-support.js";
import { bundledFindingsPage, findingsPage } from "./findings-page.js";

it("has a current docs/findings.md, which `npm run findings` writes", async () => {
  expect(readFileSync(packagePath("docs", "findings.md"), "utf8")).toBe(await bundledFindingsPage());
});

it("lists releases newest first, and gives each deviation a command that fails", () => {
  const practice = { ...MAX_AS_HIGH, id: "alias", rule: "think.alias.extra" };
  const page = findingsPage(
    new Map([
      [
        "2026.6.10",
        {
          plugins: [],
          deviations: [MAX_AS_HIGH, practice, { ...practice, when: { given: { auth: "oauth" } } }],
        },
      ],
      ["2026.10.1", { target: "openclaw@2026.10.1", plugins: ["@acme/p@1"], deviations: [MAX_AS_HIGH] }],
    ]),
  );
  expect(page).toContain("| Deviation | Basis | 2026.10.1 | 2026.6.10 |");
  expect(page).toContain("| [alias](#alias) | practice |  | ✗ |");
  expect(page).toContain(
    "thinkcheck run --target openclaw@2026.10.1 --plugin @acme/p@1 --filter deepseek.max\n",
  );
  expect(page).toContain("| Entries |  | 1 | 2 |");
  expect(page).toMatch(/given +auth: "oauth"/);
});
