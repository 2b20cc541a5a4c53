import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, vi, type TestContext } from "vitest";
import { packagePath } from "../../files/package-root.js";
import { openTarget } from "../open-target.js";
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

  it("keeps credentials and proxies from the adapter", async (context) => {
    const added = { OPENAI_API_KEY: "fake", SOME_TOKEN: "fake", all_proxy: "fake", ADAPTER_MODE: "kept" };
    for (const [name, value] of Object.entries(added)) vi.stubEnv(name, value);
    context.onTestFinished(() => void vi.unstubAllEnvs());
    const { replies } = await (await open(context))("environment");
    expect(replies.filter((name) => name in added)).toEqual(["ADAPTER_MODE"]);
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

  it("ends them when the run is interrupted", async (context) => {
    const { name, pids } = pidFile(context);
    const run = spawn(process.execPath, [packagePath("dist/thinkcheck.cjs"), "run", "--target", name]);
    const started = await pids();
    run.kill("SIGINT");
    const [code, signal] = await once(run, "exit");
    expect([130, "SIGINT"]).toContain(code ?? signal);
    await expectGone(started);
  });
});
