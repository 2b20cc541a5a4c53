import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { describe, it } from "vitest";
import { packagePath } from "../../src/package-root.js";
import { scratch } from "../../conformance/run/test-support.js";

const path = scratch();
const CLI = packagePath("dist", "thinkcheck.cjs");
const thinkcheck = (args, env) =>
  execa(process.execPath, [CLI, ...args], { reject: false, cwd: path("."), env });
const onPosix = it.runIf(process.platform !== "win32");

// The reference fails the first case, because the case is wrong.
const fixture = scratch();
const asks = (id, effort) => ({
  id,
  model: "deepseek/deepseek-v4-pro",
  steps: [{ send: "/t max hello", expect: { "deepseek.max": { "body.reasoning_effort": effort } } }],
});
fixture("cases.json", { version: 1, cases: [asks("it's $wrong", "low"), asks("right", "max")] });
const RUN = ["run", "--fixtures", fixture(".")];

describe.concurrent("thinkcheck run", () => {
  onPosix("exits 1 with a command that reruns the failure, and saves it", async ({ expect }) => {
    const env = { FORCE_COLOR: "1", NO_COLOR: "1" };
    const { exitCode, stdout, stderr } = await thinkcheck([...RUN, "--save-fixtures", "saved"], env);
    expect([exitCode, readdirSync(path("saved")).length]).toEqual([1, 1]);
    expect(stderr).toContain("Checked 1 of 2");
    expect(stdout).not.toContain("\u001b");
    const rerun = /rerun +thinkcheck (.*)/.exec(stdout)[1];
    const again = await execa("bash", ["-c", `"$0" "$1" ${rerun}`, process.execPath, CLI], { reject: false });
    expect(again.stdout).toMatch(/^WRONG LEVEL [^]*case +it's \$wrong\n[^]*1 failed$/);
  });

  it("passes once its baseline is updated, and diff sees no change", async ({ expect }) => {
    const held = [...RUN, "--baseline", "known.json5"];
    expect((await thinkcheck([...held, "--update-baseline", "--reporter", "json=a.json"])).exitCode).toBe(0);
    const { exitCode, stdout } = await thinkcheck([...held, "--reporter", "json"]);
    expect([exitCode, JSON.parse(stdout).summary]).toMatchObject([0, { passed: 1, known: 1 }]);
    expect(await thinkcheck(["diff", "a.json", path("b.json", stdout)])).toMatchObject({ exitCode: 0 });
  });

  it.for([
    ["deepsek.max", "Did you mean deepseek.max?"],
    ["", 'matches ""'],
  ])("refuses the filter %j with %s", async ([filter, words], { expect }) => {
    const { exitCode, stderr } = await thinkcheck([...RUN, "--filter", filter]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  });

  it("refuses a file that it could not write before it opens the target", async ({ expect }) => {
    const below = `${path("file", "")}/x`;
    const { exitCode, stderr } = await thinkcheck(["run", "--target", "none", "--save-fixtures", below]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`Cannot write ${below}`)]);
  });

  it("refuses a profile folder that it could not write before it looks for the release", async ({
    expect,
  }) => {
    const env = { THINKCHECK_GATEWAY_PROFILE: `${path("not-a-folder", "")}/x` };
    const { exitCode, stderr } = await thinkcheck(["run", "--target", "openclaw:missing"], env);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Cannot write")]);
  });

  it("keeps its verdict and its files when stdout is closed", async ({ expect }) => {
    const child = thinkcheck([...RUN, "--reporter", "junit=piped.xml"]);
    child.stdout.destroy();
    expect(await child).toMatchObject({ exitCode: 1, stderr: "Checked 1 of 2, 1 failing" });
    expect(readFileSync(path("piped.xml"), "utf8")).toContain('failures="1"');
  });

  onPosix("stops on Ctrl-C and leaves an earlier report as it was", async ({ expect }) => {
    const report = path("earlier.json", "earlier");
    const child = thinkcheck(["run", "--runs", "100000000", "--reporter", `json=${report}`]);
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await child).toMatchObject({ exitCode: 130, stdout: "" });
    expect(readFileSync(report, "utf8")).toBe("earlier");
  });
});
