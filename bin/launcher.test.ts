import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { packagePath } from "../conformance/files/package-root.js";
import { scratch } from "../conformance/run/test-support.js";

const path = scratch();

function install(name) {
  for (const file of ["package.json", "dist/thinkcheck.cjs", "dist/cli.bundle"])
    cpSync(packagePath(file), join(path(name), file));
  const run = (...args) =>
    execa(process.execPath, [join(path(name), "dist/thinkcheck.cjs"), ...args], {
      env: { OPENCLAW_STATE_DIR: path(name) },
      reject: false,
    });
  return { run, compiled: join(path(name), "dist/compiled") };
}

describe("the launcher", () => {
  it("keeps one file of compiled code for a command, this Node and this platform", async () => {
    const { run, compiled } = install("writable");
    const [first] = await Promise.all([run("levels"), run("levels"), run("levels", "openai/")]);
    expect(readdirSync(compiled)).toEqual([
      expect.stringMatching(`^levels-\\w+-${process.version}-${process.platform}-${process.arch}$`),
    ]);
    expect(await run("levels")).toMatchObject({ exitCode: 0, stdout: first.stdout });
  });

  it("runs with compiled code that is damaged", async () => {
    const { run, compiled } = install("damaged");
    const { stdout } = await run("levels");
    writeFileSync(join(compiled, readdirSync(compiled)[0]), "not code");
    expect(await run("levels")).toMatchObject({ exitCode: 0, stdout });
  });

  it("runs where it cannot save", async () => {
    const { run, compiled } = install("blocked");
    writeFileSync(compiled, "");
    expect(await run("levels")).toMatchObject({ exitCode: 0, stderr: "" });
  });
});
