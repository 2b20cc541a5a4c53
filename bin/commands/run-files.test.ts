// What `run` does to the user's files.
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  chmodSync,
} from "node:fs";
import { execa } from "execa";
import { describe, it } from "vitest";
import { bundledBaseline } from "../../conformance/baselines/baseline-file.js";
import { packagePath } from "../../src/package-root.js";
import { DEEPSEEK, MAX_AS_HIGH, scratch } from "../../conformance/run/test-support.js";

const path = scratch();
const read = (name) => readFileSync(path(name), "utf8");

/** Runs a shell command in which `run` is `thinkcheck run`. */
const shell = (command) =>
  execa("bash", ["-c", `run() { "$NODE" "$CLI" run "$@"; }; ${command}`], {
    reject: false,
    cwd: path("."),
    env: { NODE: process.execPath, CLI: packagePath("dist", "thinkcheck.cjs"), HOME: path("home") },
  });

function fixturesExpecting(fields, send = "/t max hello") {
  const file = scratch();
  const steps = [{ send, expect: { "deepseek.max": fields } }];
  const cases = ["a", "b"].map((id) => ({ id, model: DEEPSEEK, steps }));
  file("cases.json", JSON.stringify({ version: 1, cases }, undefined, 2));
  return file(".");
}

const wrong = fixturesExpecting({ "body.reasoning_effort": "low" });
const right = fixturesExpecting({ "body.reasoning_effort": "max" });
const slow = fixturesExpecting({ prompt: { matches: "^(.+\\s?)+ultra!$" } }, "word ".repeat(20));

describe.runIf(process.platform !== "win32").concurrent("thinkcheck run", () => {
  it("keeps a baseline whole when the disk takes only part of the new one", async ({ expect }) => {
    const text = `// ${"x".repeat(7000)}\n{ version: 1 }`;
    path("full.json5", text);
    const { exitCode, stderr } = await shell(
      `ulimit -f 4; run --fixtures ${wrong} --baseline full.json5 --update-baseline`,
    );
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Cannot write full.json5: EFBIG")]);
    expect(read("full.json5")).toBe(text);
  });

  it("fails when the disk takes only part of stdout", async ({ expect }) => {
    const { exitCode, stderr } = await shell(
      `ulimit -f 1; run --fixtures ${wrong} --reporter json > cut.json`,
    );
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Cannot write all of the output")]);
  });

  it.for([
    ["/dev/stdout", ">>"],
    ["/dev/fd/3", "3>>"],
  ])("adds a timed report to the log behind %s", async ([device, redirect], { expect }) => {
    const log = `log-${redirect.length}`;
    path(log, "earlier\n");
    await shell(`run --fixtures ${right} --reporter junit=${device} ${redirect} ${log}`);
    expect(read(log)).toMatch(/^earlier\n[^]*<testcase .* time="(?!0\.000)[^]*<\/testsuites>\n$/);
  });

  it("writes through a link and under ~, and keeps a file's mode", async ({ expect }) => {
    chmodSync(path("private.json", "old"), 0o600);
    symlinkSync(path("private.json"), path("link.json"));
    await shell(
      `run --fixtures ${wrong} --reporter json=link.json --reporter html=~/a.html --save-fixtures=~/saved`,
    );
    expect([read("private.json")[0], statSync(path("private.json")).mode & 0o777]).toEqual(["{", 0o600]);
    expect(readdirSync(path("home"))).toEqual(expect.arrayContaining(["a.html", "saved"]));
    expect(existsSync(path("~"))).toBe(false);
  });

  it.for([
    [`--reporter json=${right}/cases.json`, "would replace"],
    ["--reporter json=linked/cases.json", "would replace"],
    [`--target "exec:cat script" --reporter json=script`, "would replace"],
    ["--save-fixtures linked/saved", "would write among the fixtures"],
  ])("refuses to write over its input: %#", async ([flags, message], { expect }) => {
    path("script", "");
    if (!existsSync(path("linked"))) symlinkSync(right, path("linked"));
    const { exitCode, stderr } = await shell(`run --fixtures ${right} ${flags}`);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it("refuses to update the baseline of another kind of target", async ({ expect }) => {
    copyFileSync(bundledBaseline("2026.9.6"), path("copy.json5"));
    const { exitCode, stderr } = await shell("run --suite golden --baseline copy.json5 --update-baseline");
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Add --target openclaw@2026.9.6")]);
    expect(read("copy.json5")).toBe(readFileSync(bundledBaseline("2026.9.6"), "utf8"));
  });

  it("updates a baseline that names no target only from one that is given, and names what goes", async ({
    expect,
  }) => {
    path("bare.json5", { version: 1, deviations: [MAX_AS_HIGH] });
    const update = `run --fixtures ${right} --baseline bare.json5 --update-baseline`;
    expect((await shell(update)).exitCode).toBe(2);
    expect((await shell(`${update} --target reference`)).stderr).toContain(`Removed ${MAX_AS_HIGH.id},`);
  });

  it("runs every folder of fixtures that it is given", async ({ expect }) => {
    const { exitCode, stdout } = await shell(
      `run --fixtures ${wrong} --fixtures ${packagePath("test/stored/version-1/fixtures")}`,
    );
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining("3 passed, 2 failed")]);
  });

  it("stops at a pattern that would never finish, and names its line", async ({ expect }) => {
    const { exitCode, stderr } = await shell(`run --fixtures ${slow}`);
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/cases\.json:13: the pattern .* took over/),
    ]);
  });
});
