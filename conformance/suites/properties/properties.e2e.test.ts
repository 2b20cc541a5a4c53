import { expect, it, onTestFinished } from "vitest";
import { runChecks } from "../../runner/run-checks.js";
import { openTarget } from "../../targets/open-target.js";
import { selectChecks } from "../select-checks.js";

async function otherWordsOn(release: string) {
  const { target, spec } = await openTarget(`openclaw@${release}`, { workers: 1 });
  onTestFinished(() => target.close());
  const checks = await selectChecks(spec, {
    suite: "properties",
    filter: ["laws/other-words-reach-the-model"],
  });
  return (await runChecks({ target, spec, deviations: [], strict: false }, checks)).cases[0];
}

it("finds that a directive swallows the next word in 2026.6.10", async () => {
  expect(await otherWordsOn("2026.6.10")).toMatchObject({
    status: "failed",
    scenario: { steps: [{ send: "please /think please please" }] },
    mismatches: [{ rule: "directive.stripped", actual: "please please" }],
  });
});

it("does not report it for 2026.7.1-beta.2, which fixed it", async () => {
  expect(await otherWordsOn("2026.7.1-beta.2")).toMatchObject({ status: "passed", runs: 10 });
});
