import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../src/package-root.js";

async function run(cwd: string, ...args: string[]) {
  const cli = [packagePath("dist/thinkcheck.cjs"), "run", "--reporter", "json", ...args];
  const { stdout, exitCode } = await execa(process.execPath, cli, { cwd, reject: false });
  const { summary, cases } = JSON.parse(stdout);
  expect(cases.filter(({ status }) => status === "failed" || status === "errored")).toEqual([]);
  expect(exitCode).toBe(0);
  return summary;
}

it("the Python adapter passes what it declares", async () => {
  const summary = await run(packagePath("examples/python-adapter"), "--target", "exec:python3 adapter.py");
  expect(summary.passed).toBeGreaterThan(40);
});

it("the AI SDK differs from the page only as its baseline says", async () => {
  const summary = await run(
    packagePath("examples/ai-sdk-adapter"),
    "--target",
    "module:adapter.ts",
    "--baseline",
    "baseline.json5",
  );
  expect(summary.passed).toBeGreaterThan(35);
  expect(summary.known).toBeGreaterThan(3);
});

it("the AI SDK's own models are certified", async () => {
  const cli = [packagePath("dist/thinkcheck.cjs"), "certify", "module:adapter.ts", "--reporter", "json"];
  const { stdout } = await execa(process.execPath, cli, { cwd: packagePath("examples/ai-sdk-adapter") });
  expect(JSON.parse(stdout).payloads).toContainEqual(
    expect.objectContaining({ model: "xai/grok-4.3", level: "off", fields: { "reasoning.effort": "none" } }),
  );
});

it("the module on the docs page passes what it declares", async () => {
  // Inside the package, where its own name can be imported.
  const folder = mkdtempSync(packagePath("dist", "docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(packagePath("docs/adapters.md"), "utf8"));
  writeFileSync(join(folder, "adapter.ts"), code);
  expect((await run(folder, "--target", "module:adapter.ts")).passed).toBeGreaterThan(3);
});
