import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../src/package-root.js";
import { locateRelease } from "../conformance/targets/openclaw/install/release.js";
import { manualLinks } from "./manual-links.js";

const scratch = mkdtempSync(join(tmpdir(), "thinkcheck-package-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const SOURCES = {
  // Packing would rebuild dist/ under the other tests.
  tarball: async () => {
    const { stdout } = await execa(
      "npm",
      ["pack", "--ignore-scripts", "--silent", "--pack-destination", scratch],
      { cwd: packagePath() },
    );
    const tarball = join(scratch, stdout.trim().split("\n").at(-1));
    expect(statSync(tarball).size).toBeLessThan(2_000_000);
    return tarball;
  },
  git: async () => `git+${pathToFileURL(packagePath()).href}`,
};

describe.each(Object.keys(SOURCES))("installed from a %s source", (source) => {
  const cwd = join(scratch, source);
  beforeAll(async () => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), "{}");
    await execa("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", await SOURCES[source]()], {
      cwd,
    });
  });

  it("has every file that its manual links to", () => {
    const links = manualLinks(join(cwd, "node_modules", "thinkcheck"));

    expect(links.length).toBeGreaterThan(20);
    expect(links.filter(({ file }) => !existsSync(file))).toEqual([]);
  });

  it("resolves and runs on this Node and on the one that OpenClaw needs", async () => {
    const { node: newer } = await locateRelease("openclaw@2026.9.6", () => {});
    for (const node of new Set([process.execPath, newer])) {
      const run = async (...args) => {
        const options = { cwd, env: { OPENCLAW_STATE_DIR: cwd } };
        return JSON.parse((await execa(node, ["node_modules/.bin/thinkcheck", ...args], options)).stdout);
      };
      const { turns } = await run("resolve", "-m", "deepseek/deepseek-v4-pro", "--json", "/think max hello");
      expect(turns[0]).toMatchObject({
        basis: "recorded",
        requests: [{ body: { reasoning_effort: "high" } }],
      });
      const { summary } = await run("run", "--runs", "3", "--reporter", "json");
      expect(summary).toMatchObject({ failed: 0, errored: 0, skipped: 0 });
      expect(summary.passed).toBeGreaterThan(300);
    }
  });
});
