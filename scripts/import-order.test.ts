import { cpSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-root.js";
import { folderWith } from "../src/config/test-support.js";

const REFUSED = {
  "src/config/value.ts": `import { a } from "../models/a.js"; export const b = a;`,
  "src/config/type.ts": `import type { A } from "../models/a.js"; export type B = A;`,
  "src/config/inline-type.ts": `export type B = import("../models/a.js").A;`,
  "src/config/lazy.ts": `await import("../../bin/a.js");`,
  "src/config/re-export.ts": `export * from "../../conformance/text/a.js";`,
  "src/loose.ts": `export * from "./spec/a.js";`,
  "src/unlisted/new.ts": `export * from "../spec/a.js";`,
  "conformance/targets/deep/beside.ts": `export * from "../../reporters/a.js";`,
};

const ALLOWED = {
  "src/models/down.ts": `export * from "../config/a.js";`,
  "src/config/up.test.ts": `export * from "../models/a.js";`,
  "conformance/targets/deep/within.ts": `export * from "../a.js";`,
  "bin/actions/down.ts": `export * from "../../src/errors.js";`,
};

it("has the linter refuse each import that does not point down the order", async () => {
  const folder = folderWith({ "package.json": `{ "type": "module" }`, ...REFUSED, ...ALLOWED });
  for (const file of [".oxlintrc.json", "scripts/import-order.js"])
    cpSync(packagePath(file), join(folder, file));

  const oxlint = packagePath("node_modules/oxlint/bin/oxlint");
  const { stdout } = await execa("node", [oxlint, "--format", "json"], { cwd: folder, reject: false });
  const refused = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.includes("import-order"))
    .map(({ filename }) => filename.replaceAll("\\", "/"));

  expect(refused.sort()).toEqual(Object.keys(REFUSED).sort());
});
