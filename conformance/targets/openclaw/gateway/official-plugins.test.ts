import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { officialRivals } from "./official-plugins.js";

const official = (id: string) => ({
  openclaw: { plugin: { id }, providers: [{ id, envVars: [`${id}_API_KEY`] }] },
});
const loaded = (id: string, provider: string, variable: string) => ({
  id,
  root: "",
  providers: [provider],
  manifest: { setup: { providers: [{ id: provider, envVars: [variable] }] } },
});

it("names the official plugins that a loaded plugin's key or provider would summon", () => {
  const root = mkdtempSync(join(tmpdir(), "release-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const release = { version: "2026.9.6", root, node: "" };
  const plugins = [
    loaded("mine", "own", "a_API_KEY"),
    loaded("fork", "b", "X"),
    loaded("c", "c", "c_API_KEY"),
  ];
  expect(officialRivals(release, plugins)).toEqual([]);

  mkdirSync(join(root, "scripts/lib"), { recursive: true });
  const catalog = JSON.stringify({ entries: ["a", "b", "c", "d"].map(official) });
  writeFileSync(join(root, "scripts/lib/official-external-provider-catalog.json"), catalog);
  expect(officialRivals(release, plugins)).toEqual(["a", "b"]);
});
