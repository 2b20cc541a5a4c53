import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { packagePath } from "../../src/package-root.js";
import { DEEPSEEK, MAX_AS_HIGH, scratch } from "../run/test-support.js";

const path = scratch();

it("reports each outcome in a user's project, and runs the example of the manual", async () => {
  mkdirSync(path("node_modules"));
  mkdirSync(path("fixtures"));
  symlinkSync(packagePath(), path("node_modules/thinkcheck"), "junction");
  symlinkSync(packagePath("node_modules", "vitest"), path("node_modules/vitest"), "junction");
  const asks = (id, level, effort) => ({
    id,
    model: DEEPSEEK,
    stored: { thinkingLevel: level },
    steps: [{ send: "hello", expect: { "deepseek.max": { "body.reasoning_effort": effort } } }],
  });
  path("fixtures/cases.json", {
    version: 1,
    cases: [asks("right", "max", "max"), asks("wrong", "max", "low"), asks("known", "xhigh", "low")],
  });
  const known = {
    ...MAX_AS_HIGH,
    id: "k",
    when: { level: ["xhigh"] },
    instead: { fields: { "body.reasoning_effort": "max" } },
  };
  path("known.json5", { version: 1, deviations: [known, MAX_AS_HIGH] });
  path(
    "suites.test.mjs",
    `import { registerSuites } from "thinkcheck/vitest";
     await registerSuites({ target: "reference", fixtures: "fixtures", baseline: "known.json5" });`,
  );
  const manual = readFileSync(packagePath("docs", "vitest.md"), "utf8");
  path("manual.test.mts", /```ts\n([^`]*mockProviders[^`]*)```/.exec(manual)[1]);

  const vitest = packagePath("node_modules", "vitest", "vitest.mjs");
  await execa(process.execPath, [vitest, "run", "--reporter=json", "--outputFile=out.json"], {
    cwd: path("."),
    reject: false,
  });
  const tests = JSON.parse(readFileSync(path("out.json"), "utf8")).testResults.flatMap(
    (file) => file.assertionResults,
  );
  expect(
    Object.fromEntries(
      tests.map(({ title, status, failureMessages }) => [title, failureMessages[0] ?? status]),
    ),
  ).toEqual({
    right: "passed",
    wrong: expect.stringMatching(/deepseek\.max[^]*expected +"low"\nactual +"max"/),
    known: "skipped",
    "the run checks something and leaves no stale baseline entry":
      expect.stringContaining("stale entry max-as-high"),
    "sends the level to DeepSeek": "passed",
  });
});
