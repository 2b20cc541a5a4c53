import { expect, it } from "vitest";
import { releaseDeviations } from "../../src/releases/release-deviations.js";
import { hasPassed } from "../report/outcome.js";
import { noticesOf } from "../reporters/notices.js";
import { openTrial } from "./open-trial.js";
import { runSuites } from "./run-suites.js";
import { sending, sound } from "./test-support.js";

async function runBundled(target, release) {
  const settings = { baseline: "bundled", suite: "golden", filter: ["deepseek.max"] };
  return runSuites(await openTrial({ ...settings, target: { ...target, release } }), settings);
}

it.each([
  ["2026.7.1-2", "2026.7.1-2"],
  ["2026.7.1-beta.3", "2026.7.1-beta.2"],
  ["2026.6.34", "2026.6.11"],
  ["2026.5.2", "2026.5.7"],
])("gives %s the deviations of %s", (release, listed) => {
  expect(releaseDeviations(release).listed).toBe(listed);
});

it("lends a baseline to a release that has none, says so, and does not fail it for a fix", async () => {
  const same = await runBundled(sending("max", "high"), "2026.9.6-1");
  expect([hasPassed(same), same.summary.known > 0]).toEqual([true, true]);

  const fixed = await runBundled(sound, "2026.9.6-1");
  expect(hasPassed(fixed)).toBe(true);
  expect(noticesOf(fixed).join()).toMatch(/that of 2026\.9\.6 was used.*did not show: deepseek-max-as-high/);

  expect(hasPassed(await runBundled(sending("max", "low"), "2026.9.6-1"))).toBe(false);
  expect((await runBundled(sound, "2026.9.6")).stale).toMatchObject([{ id: "deepseek-max-as-high" }]);
});

it("fails a run that skips what was checked on the release", async () => {
  const { lost } = await runBundled({ ...sound, whyNot: () => "its plugin is gone" }, "2026.9.6");
  expect(lost[0]).toMatchObject({ file: "bundled", reason: "its plugin is gone" });
});

it("has none for a target that is no release", async () => {
  await expect(runBundled(sound, undefined)).rejects.toThrow("not an OpenClaw release");
});
