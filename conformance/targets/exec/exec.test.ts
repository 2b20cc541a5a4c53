import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, vi, type TestContext } from "vitest";
import { packagePath } from "../../../src/package-root.js";
import { openTarget } from "../open-target.js";
import { locateRelease } from "../openclaw/install/release.js";
import { play } from "../play.js";
import { TargetError } from "../target.js";

const UNRULY = `exec:"${process.execPath}" "${packagePath("test/adapters/unruly.mjs")}"`;

async function open({ onTestFinished }: TestContext, name = UNRULY) {
  const { target } = await openTarget(name);
  onTestFinished(() => target.close());
  return async (send: string) => (await play(target, { model: "openai/gpt-5.5", steps: [{ send }] }))[0];
}

function pidFile({ onTestFinished }: TestContext) {
  const folder = mkdtempSync(join(tmpdir(), "thinkcheck-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "pids.json");
  const pids = () => vi.waitFor((): number[] => JSON.parse(readFileSync(file, "utf8")), 20_000);
  return { name: `${UNRULY} 1 60 "${file}"`, pids };
}

async function expectGone(pids: number[]) {
  for (const pid of pids) await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000);
}

describe.concurrent("an exec: target", () => {
  it.for([
    ["crash", "exited with 7"],
    ["hang", 'did not answer "step" in 1.5 s'],
    ["flood", "over the limit of 16 MB"],
    ["chatter", 'wrote "Loading…" to stdout'],
    ["wrong id", "answered the id 999"],
    ["wrong type", "wrong at result.replies: Invalid type"],
    ["wrong key", "wrong at result.reply: this key is not known"],
  ])("reports a %s with the adapter's stderr, and starts it again", async ([act, cause], context) => {
    const send = await open(context, act === "hang" ? `${UNRULY} 1 1.5` : UNRULY);
    const before = await send("pid");
    const error = await send(act).catch((thrown) => thrown);
    expect(error).not.toBeInstanceOf(TargetError);
    expect(error.message).toContain(cause);
    expect(error.message).toMatch(new RegExp(`\nIts stderr:\n[^]*acting on ${act}$`));
    expect((await send("pid")).replies).not.toEqual(before.replies);
  });

  it("keeps an adapter that answers with an error", async (context) => {
    const send = await open(context);
    const before = await send("pid");
    await expect(send("error")).rejects.toThrow("The adapter failed: no such feature");
    expect((await send("pid")).replies).toEqual(before.replies);
  });

  it("captures a request under its real URL, and none that is meant for an earlier scenario", async (context) => {
    const send = await open(context);
    expect(await send("request")).toMatchObject({
      replies: ["200"],
      prompt: "hi",
      requests: [{ url: "https://api.openai.com/v1/responses?a=1" }],
    });
    expect(await send("late")).toMatchObject({ replies: ["404"], requests: [] });
  });

  it("passes on only harmless variables and those that the user names", async (context) => {
    const withheld = ["OPENAI_API_KEY", "GH_PAT", "DB_PASS", "DATABASE_URL", "npm_config__auth", "all_proxy"];
    const passed = ["LISTED", "TZ", "USED"];
    for (const name of [...withheld, ...passed]) vi.stubEnv(name, "UTC");
    vi.stubEnv("THINKCHECK_ADAPTER_ENV", "LISTED,UNSET");
    context.onTestFinished(() => void vi.unstubAllEnvs());
    const { replies } = await (await open(context, `${UNRULY} 1 60 "" "$USED%USED%"`))("environment");
    expect(replies.filter((name) => [...withheld, ...passed].includes(name)).sort()).toEqual(passed);
  });

  it.runIf(process.platform !== "win32")("shows no credential from its command", async (context) => {
    const name = UNRULY.replace("exec:", "exec:MY_API_KEY=fake-value ");
    const { target } = await openTarget(name);
    context.onTestFinished(() => target.close());
    const { message } = await play(target, { model: "a/b", steps: [{ send: "dump" }] }).catch(
      (error) => error,
    );
    expect(target.name).toBe(name.replace("fake-value", "redacted"));
    expect(message).toMatch(/wrote "redacted"[^]*"MY_API_KEY":"redacted"/);
  });

  it.for([
    ["exec:MY_API_KEY=fake-value run", ["acme"]],
    ["exe:MY_API_KEY=fake-value run", []],
    ["MY_API_KEY=fake-value run", []],
  ])("shows no credential when it refuses %s", async ([name, plugins]) => {
    const shown = `"${name.replace("fake-value", "redacted")}"`;
    await expect(openTarget(name, { plugins })).rejects.toThrow(shown);
    await expect(locateRelease(name, () => {})).rejects.toThrow(shown);
  });

  it.for([
    ["exec:thinkcheck-no-such-program", /did not start[^]*thinkcheck-no-such-program/],
    [`${UNRULY} 2`, /result\.version: this thinkcheck speaks version 1/],
  ] as const)("cannot be opened as %s", async ([name, cause]) => {
    await expect(openTarget(name)).rejects.toMatchObject({
      name: "TargetError",
      message: expect.stringMatching(cause),
    });
  });

  it("ends the adapter and its children when it is closed", async (context) => {
    const { name, pids } = pidFile(context);
    await (await openTarget(name)).target.close();
    await expectGone(await pids());
  });

  it.for(["SIGINT", "SIGKILL"] as const)("ends them when the run gets %s", async (sent, context) => {
    const { name, pids } = pidFile(context);
    const run = spawn(process.execPath, [packagePath("dist/thinkcheck.cjs"), "run", "--target", name]);
    const started = await pids();
    run.kill(sent);
    const [code, signal] = await once(run, "exit");
    expect([130, sent]).toContain(code ?? signal);
    await expectGone(started);
  });
});
