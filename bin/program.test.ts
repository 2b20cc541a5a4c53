import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { packagePath } from "../src/package-root.js";
import { folderWith } from "../src/config/test-support.js";
import { createProgram } from "./program.js";

const below = (command) => command.commands.flatMap((child) => [child, ...below(child)]);

function thinkcheck(args, env = {}, nodeArgs = []) {
  return execa(process.execPath, [...nodeArgs, packagePath("dist", "thinkcheck.cjs"), ...args], {
    env: { OPENCLAW_STATE_DIR: folderWith({}), ...env },
    reject: false,
  });
}

describe("a repeated option", () => {
  const options = below(createProgram()).flatMap((command, index) =>
    command.options
      .filter(({ required, optional }) => required || optional)
      .map((option) => [command.name(), option.long, index, option]),
  );

  it.each(options)("is combined or refused: %s %s", (_name, flag, index, option) => {
    const command = below(createProgram())[index];
    const value = option.argChoices?.[0] ?? (flag === "--shard" ? "1/2" : "1");
    command.configureOutput({ writeErr: () => {} });

    let outcome;
    try {
      command.parseOptions([flag, value, flag, value]);
      outcome = command.getOptionValue(option.attributeName());
    } catch (error) {
      outcome = error.message;
    }

    const collects = option.description.endsWith("(repeatable)");
    expect(outcome).toEqual(collects ? [value, value] : expect.stringContaining("more than once"));
  });

  it("exits 2, whichever way it is spelt", async () => {
    expect(await thinkcheck(["resolve", "-m", "a/b", "--model=c/d", "hi"])).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining("--model"),
    });
  });
});

describe("an error", () => {
  const breaking = (code) => ["--import", pathToFileURL(join(folderWith({ "a.mjs": code }), "a.mjs")).href];
  const IN_COMMAND = `String.prototype.padEnd = () => null.x;`;
  const IN_CALLBACK = `process.stdout.write = () => setImmediate(() => null.x);`;

  it.each([IN_COMMAND, IN_CALLBACK])("of thinkcheck's own is called a bug: %s", async (code) => {
    const { exitCode, stderr } = await thinkcheck(["levels"], {}, breaking(code));
    expect(exitCode).toBe(70);
    expect(stderr).toMatch(/is a bug in thinkcheck.*THINKCHECK_DEBUG=1/s);
    expect(stderr).not.toMatch(/^ +at /m);
  });

  it("shows its stack on request", async () => {
    const { stderr } = await thinkcheck(["levels"], { THINKCHECK_DEBUG: "1" }, breaking(IN_COMMAND));
    expect(stderr).toMatch(/^ +at /m);
  });

  it.each([[["levels", "openai/"]], [["run", "--target", "nothing"]]])("in %j is bad input", async (args) => {
    const { exitCode, stderr } = await thinkcheck(args);
    expect(exitCode).toBe(2);
    expect(stderr).not.toContain("bug");
  });
});

it("writes nothing into the installed package", async () => {
  const files = () => readdirSync(packagePath("dist"), { recursive: true });
  const before = files();
  expect((await thinkcheck(["levels"])).exitCode).toBe(0);
  expect(files()).toEqual(before);
});
