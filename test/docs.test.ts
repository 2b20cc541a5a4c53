import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { readBaseline } from "../conformance/baselines/baseline-file.js";
import { packagePath } from "../src/package-root.js";
import { manualLinks } from "./manual-links.js";

const read = (page) => readFileSync(packagePath(page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

function anchorsIn(file) {
  const names = readFileSync(file, "utf8").matchAll(/^#+ (.*)|<a id="(.*?)"/gm);
  return [...names].map(
    ([, heading, id]) =>
      id ??
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
  );
}

function folderWith(name, text) {
  const folder = mkdtempSync(join(tmpdir(), "docs-"));
  writeFileSync(join(folder, name), text);
  return folder;
}

function thinkcheck(args, cwd) {
  return execa(process.execPath, [packagePath("dist", "thinkcheck.cjs"), ...args], {
    cwd,
    reject: false,
    env: { NO_COLOR: "1" },
  });
}

describe("the manual", () => {
  it("links only to files and headings that exist", () => {
    const links = manualLinks(packagePath());
    const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));

    expect(links.length).toBeGreaterThan(20);
    expect(links.filter(isBroken)).toEqual([]);
  });

  it.each(blocks("docs/library.md", "js"))("has a library example that runs (%#)", async (input) => {
    const { stderr } = await execa(process.execPath, ["--input-type=module"], { input, cwd: packagePath() });
    expect(stderr).toBe("");
  });

  it("has a fixture that passes", async () => {
    const folder = folderWith("example.json5", blocks("docs/fixtures.md", "json5")[0]);
    const { stdout } = await thinkcheck(["run", "--fixtures", folder, "--reporter", "json"]);
    expect(JSON.parse(stdout).summary).toMatchObject({ passed: 2, failed: 0 });
  });

  it("has a baseline that loads", () => {
    const folder = folderWith("known.json5", blocks("docs/baselines.md", "json5")[0]);
    expect(readBaseline(join(folder, "known.json5"))).toMatchObject([{ rule: "deepseek.max" }]);
  });

  it.each(["docs/resolve.md", "docs/validate.md", "docs/upgrade.md"])(
    "shows what the command prints in %s",
    async (page) => {
      const [, command, output] = /^\$ thinkcheck (.*?)\n(.*)\n$/s.exec(blocks(page, "console")[0]);
      const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      const { stdout } = await thinkcheck(args, folderWith("openclaw.json", blocks(page, "json5")[0]));
      expect(stdout).toBe(output);
    },
  );
});
