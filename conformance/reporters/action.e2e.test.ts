import { readdirSync, readFileSync, rmSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { packagePath } from "../../src/package-root.js";
import { MAX_AS_HIGH, scratch, smallFixtures } from "../run/test-support.js";

const path = scratch();
const fixtures = smallFixtures();

/** Runs the step of action.yml as the runner does, with the variables that the file gives each input. */
function action(inputs) {
  const passed = readFileSync(packagePath("action.yml"), "utf8").matchAll(
    /(\w+): \$\{\{ inputs\.(\w+) \}\}/g,
  );
  const env = Object.fromEntries([...passed].map(([, variable, input]) => [variable, inputs[input] ?? ""]));
  return execa("bash", [packagePath("scripts", "action.sh")], {
    cwd: path("."),
    env: { ...env, GITHUB_ACTION_PATH: packagePath(), GITHUB_STEP_SUMMARY: path("summary.md", "") },
    reject: false,
  });
}

it("runs shards, and fails the merge on a stale entry or a missing shard", async () => {
  const baseline = path("my baseline.json5", { version: 1, deviations: [MAX_AS_HIGH] });
  for (const index of [1, 2]) {
    const inputs = { target: "reference", baseline, args: `--fixtures\n${fixtures}\n`, shard: `${index}/2` };
    expect(await action({ ...inputs, output: `shards/${index}` })).toMatchObject({ exitCode: 0 });
  }
  const { exitCode, stdout } = await action({ merge: "shards" });
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/^::error title=Stale entry max-as-high/m)]);
  expect(readFileSync(path("summary.md"), "utf8")).toContain("**FAIL**: 4 passed, 1 stale baseline entry");
  expect(readdirSync(path("thinkcheck-report"))).toEqual(["junit.xml", "report.html", "report.json"]);

  rmSync(path("shards/2"), { recursive: true });
  expect(await action({ merge: "shards" })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("missing shard 2/2"),
  });
});

it("refuses to run with nothing to check", async () => {
  expect(await action({})).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Give the action a target"),
  });
});
