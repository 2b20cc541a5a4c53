import { execa } from "execa";
import { expect, it } from "vitest";
import { packagePath } from "../../conformance/package-root.js";

async function run(example: string, ...args: string[]) {
  const cwd = packagePath("examples", example);
  const cli = [packagePath("dist/thinkcheck.js"), "run", "--reporter", "json", ...args];
  const { stdout, exitCode } = await execa(process.execPath, cli, { cwd, reject: false });
  const { summary, cases } = JSON.parse(stdout);
  expect(cases.filter(({ status }) => status === "failed" || status === "errored")).toEqual([]);
  expect(exitCode).toBe(0);
  return summary;
}

it("the Python adapter passes what it declares", async () => {
  const summary = await run("python-adapter", "--target", "exec:python3 adapter.py");
  expect(summary.passed).toBeGreaterThan(40);
});

it("the AI SDK differs from the page only as its baseline says", async () => {
  await execa("npm", ["ci"], { cwd: packagePath("examples/ai-sdk-adapter") });
  const summary = await run(
    "ai-sdk-adapter",
    "--target",
    "module:adapter.ts",
    "--baseline",
    "baseline.json5",
  );
  expect(summary.passed).toBeGreaterThan(35);
  expect(summary.known).toBeGreaterThan(3);
});
