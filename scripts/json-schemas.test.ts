import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../src/package-root.js";
import { jsonSchemas } from "./json-schemas.js";

it("has current files in schemas/, which `npm run schemas` writes", () => {
  const files = readdirSync(packagePath("schemas")).map((name) => [
    name,
    readFileSync(packagePath("schemas", name), "utf8"),
  ]);
  expect(Object.fromEntries(files)).toEqual(jsonSchemas());
});
