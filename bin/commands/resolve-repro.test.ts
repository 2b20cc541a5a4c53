import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { DEEPSEEK, runOn, sending, sound } from "../../conformance/run/test-support.js";
import { folderWith } from "../../src/config/test-support.js";
import { thinkcheck } from "./test-support.js";

const CONFIG = JSON.stringify({
  meta: { lastTouchedVersion: "2026.9.6" },
  agents: { defaults: { model: DEEPSEEK, thinkingDefault: "max", workspace: "/srv/private-notes" } },
  channels: { telegram: { botToken: "123456:secret-of-the-bot" } },
});

async function writeRepro() {
  const folder = join(folderWith({}), "bug");
  await thinkcheck(["resolve", "--repro", folder, "hello"], { "openclaw.json": CONFIG });
  const read = (name) => readFileSync(join(folder, name), "utf8");

  return { folder, report: read("report.md"), fixture: read("fixture.json5") };
}

it("reports the versions, a minimal config, the messages, and what is expected and sent", async () => {
  const { folder, report, fixture } = await writeRepro();

  expect(report).toMatch(
    /OpenClaw 2026\.9\.6[^]*"thinkingDefault": "max"[^]*hello[^]*Expected[^]*effort: "max"[^]*Actual[^]*effort: "high"/,
  );
  expect(report).toContain("--plugin @openclaw/deepseek-provider@");
  for (const unwanted of ["private-notes", "secret-of", folder])
    expect(report + fixture).not.toContain(unwanted);
});

it("writes a fixture that fails on the fault and passes without it", async () => {
  const fixtures = [(await writeRepro()).folder];

  expect((await runOn(sending("max", "high"), { fixtures })).summary).toMatchObject({ failed: 1, passed: 0 });
  expect((await runOn(sound, { fixtures })).summary).toMatchObject({ failed: 0, passed: 1 });
});

it("replaces no file, and expects nothing of a model that it does not know", async () => {
  const taken = folderWith({ "report.md": "mine" });
  expect(await thinkcheck(["resolve", "--repro", taken, "hello"])).toMatchObject({ code: 2 });
  expect(readFileSync(join(taken, "report.md"), "utf8")).toBe("mine");

  const { code, text } = await thinkcheck(["resolve", "-m", "acme/m", "--repro", folderWith({}), "hello"]);
  expect([code, text]).toEqual([2, expect.stringContaining("thinkcheck record")]);
});
